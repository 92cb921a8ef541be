import { counted, listed } from '../../basics/text/words'
import type { Arrival, Extra } from './arrivals'

/** A figure that the GM may want to check against the file. */
export interface Finding {
  kind: 'read' | 'missing' | 'odd'
  /** "Sails speed" */
  figure: string
  /** What we made of it. */
  outcome: string
  /** The file's own words; empty when it has none. */
  original: string
  /** The numbers and dice that reached no stat, if that is what it is about. */
  unread?: string[]
}

export const WE_READ =
  'Harbormaster reads 5etools vehicles and monsters, Foundry vehicles, NPCs and characters, Fantasy-Calendar and Simple Calendar files, and its own shared files.'

export const NOT_GIVEN = 'Not given'

/** What only the review needs. */
interface Reviewed {
  findings: Finding[]
  /** Its part of the file, as text. */
  original?: string
}

export type FoundShip = { kind: 'ship' } & Reviewed & Pick<Arrival, 'design'> & Partial<Arrival>

export type FoundExtra = Reviewed & Extra

export type Find = FoundShip | FoundExtra

/** What a file holds, ready for review. Nothing is in the campaign yet. */
export interface Found {
  format: '5etools' | 'Foundry' | 'Harbormaster' | 'text'
  ships: FoundShip[]
  extras: FoundExtra[]
  /** The rest of the file, as "12 spells". */
  left: string[]
}

/** A file whose kind is known. Each thing is read when it is called, so that too many are refused unread. */
export interface Opened extends Pick<Found, 'format' | 'left'> {
  ships: (() => FoundShip)[]
  extras: (() => FoundExtra)[]
}

export function findingsOf({ findings }: Pick<Find, 'findings'>, kind: Finding['kind']): Finding[] {
  return findings.filter((finding) => finding.kind === kind)
}

export function nameOfFind(find: Find): string {
  switch (find.kind) {
    case 'ship':
      return find.name ?? find.design.name
    case 'design':
      return find.design.name
    case 'modification':
      return find.modification.name
    case 'item':
      return find.item.name
    case 'pack':
      return find.pack.title
    case 'creature':
      return find.creature.name
    case 'rules':
      return 'House rules'
  }
}

/** "2 ships, 1 modification and house rules" */
export function tally(things: readonly Pick<Find, 'kind'>[]): string {
  const kinds = (['ship', 'design', 'modification', 'item', 'creature', 'pack', 'rules'] as const).flatMap((kind) => {
    const count = things.filter((thing) => thing.kind === kind).length
    return count === 0 ? [] : [kind === 'rules' ? 'house rules' : counted(count, kind)]
  })
  return listed(kinds) || 'nothing'
}

/** Each ship's design in place of the ship. */
export function designsOnly(finds: readonly Find[]): FoundExtra[] {
  return finds.map((find) =>
    find.kind === 'ship'
      ? { kind: 'design', design: find.design, findings: find.findings, original: find.original }
      : find,
  )
}

/** The command that brings these in. */
export function importOf(finds: readonly Find[]): {
  type: 'ships.import'
  ships: Omit<FoundShip, 'kind' | keyof Reviewed>[]
  extras: Extra[]
} {
  const things = finds.map(({ findings: _findings, original: _original, ...thing }) => thing)
  return {
    type: 'ships.import',
    ships: things.filter((thing) => thing.kind === 'ship').map(({ kind: _kind, ...ship }) => ship),
    extras: things.filter((thing) => thing.kind !== 'ship'),
  }
}
