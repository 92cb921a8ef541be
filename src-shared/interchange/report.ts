import type { Ship } from '../ships/schema'
import { counted, listed } from '../text/words'
import { findingsOf, type Finding, type Found, type FoundShip } from './found'

function findingLine({ figure, outcome, original }: Finding): string {
  return `    ${figure}: ${outcome}${original && ` (from "${original.replaceAll('\n', ' ')}")`}`
}

function shipLines(found: FoundShip, ship: Ship, showsRead: boolean): string[] {
  const [read, missing] = [findingsOf(found, 'read'), findingsOf(found, 'missing')]
  const facts = [
    counted(found.design.components.length, 'component'),
    ...(read.length > 0 ? [`${counted(read.length, 'figure')} read from prose`] : []),
    ...(ship.design.name === ship.name ? [] : [`her design is kept as ${ship.design.name}`]),
  ]
  return [
    `  ${ship.name}: ${facts.join(', ')}`,
    ...[...findingsOf(found, 'odd'), ...(showsRead ? read : [])].map(findingLine),
    ...(missing.length > 0 ? [`    Not given: ${missing.map((finding) => finding.figure).join(', ')}`] : []),
  ]
}

/** What an import took and what it left. `launched` are the new ships, in the file's order. */
export function importReport({ format, ships, left }: Found, launched: readonly Ship[], showsRead = false): string {
  return [
    `Imported ${counted(ships.length, 'ship')} from a ${format} file.`,
    ...ships.flatMap((found, place) => shipLines(found, launched[place]!, showsRead)),
    left.length > 0 ? `Left out: ${listed(left)}.` : 'The file holds nothing else.',
  ].join('\n')
}
