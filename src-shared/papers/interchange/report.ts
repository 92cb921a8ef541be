import { counted, listed } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import { findingsOf, nameOfFind, tally, type Find, type Finding, type Found, type FoundShip } from './found'

function findingLines(find: Find, showsRead: boolean): string[] {
  const line = ({ figure, outcome, original }: Finding): string =>
    `    ${figure}: ${outcome}${original && ` (from "${original.replaceAll('\n', ' ')}")`}`
  const missing = findingsOf(find, 'missing').map((finding) => finding.figure)
  return [
    ...[...findingsOf(find, 'odd'), ...(showsRead ? findingsOf(find, 'read') : [])].map(line),
    ...(missing.length > 0 ? [`    Not given: ${missing.join(', ')}`] : []),
  ]
}

function shipLine(found: FoundShip, ship: Ship): string {
  const read = findingsOf(found, 'read')
  const facts = [
    counted(found.design.components.length, 'component'),
    ...(read.length > 0 ? [`${counted(read.length, 'stat')} read from sentences`] : []),
    ...(ship.design.name === found.design.name ? [] : [`her design is kept as ${ship.design.name}`]),
  ]
  return `  ${ship.name}: ${facts.join(', ')}`
}

/** What an import took and what it left. `launched` are the new ships, and `notes` what the log says of the rest. */
export function importReport(
  { format, ships, extras, left }: Found,
  { launched, notes }: { launched: readonly Ship[]; notes: readonly string[] },
  showsRead = false,
): string {
  return [
    `Imported ${tally([...ships, ...extras])} from a ${format} file.`,
    ...ships.flatMap((found, place) => [shipLine(found, launched[place]!), ...findingLines(found, showsRead)]),
    ...notes.map((note) => `  ${note}`),
    ...extras.flatMap((extra) => {
      const lines = findingLines(extra, showsRead)
      return lines.length > 0 ? [`  ${nameOfFind(extra)}:`, ...lines] : []
    }),
    left.length > 0 ? `Left out: ${listed(left)}.` : 'The file holds nothing else.',
  ].join('\n')
}
