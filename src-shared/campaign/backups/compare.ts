import { formatDay } from '../../basics/calendar/calendar'
import { active } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { isSame } from '../../basics/same'
import { capitalised, figure, listed } from '../../basics/text/words'
import { holdersWords } from '../../company/ownership/shares'
import type { Campaign } from '../../records/campaign'
import type { Ship } from '../../records/ships'
import { KINDS, type State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { chestBalance } from '../../ships/ledger/accounts'
import { portOf } from '../../ships/ports/ports'
import { differences, type Difference } from '../../ships/ship/differences'
import { figuresOf } from '../../ships/ship/figures'
import { counterparts, sharedRows, thingsOf, type ComparedKind, type Thing } from './kinship'

/** Each difference runs from the backup to now. */
export interface ShipChange {
  /** Her id in the backup; null if she is not in it. */
  id: string | null
  name: string
  since: 'added' | 'deleted' | 'changed'
  figures: Difference[]
}

export interface Comparison {
  figures: Difference[]
  ships: ShipChange[]
  /** A sentence for each other part of the campaign that differs. */
  others: string[]
  /** The log lines that restoring would take away, and those that it would bring back: how many, and the latest. */
  undone: { count: number; latest: string[] }
  regained: { count: number; latest: string[] }
}

const MOST_LISTED = 8

function differing(then: Record<string, string>, now: Record<string, string>): Difference[] {
  return Object.keys({ ...then, ...now }).flatMap((label) =>
    then[label] === now[label] ? [] : [{ label, from: then[label] ?? 'none', to: now[label] ?? 'none' }],
  )
}

function campaignLines({ state, ledger, balances }: Campaign): Record<string, string> {
  const accounts = active(state.owners).map(({ id, name }) => [`${name}'s account`, formatMoney(balances.get(id) ?? 0)])
  const date = formatDay(state.calendar, state.day)
  return { Name: state.name, Date: date, 'Ledger entries': figure(ledger.length), ...Object.fromEntries(accounts) }
}

function shipLines({ state, balances }: Campaign, ship: Ship): Record<string, string> {
  return {
    Name: ship.name,
    Port: portOf(state, ship)?.name ?? 'at sea',
    Fleet: state.fleets[ship.fleetId ?? '']?.name ?? 'none',
    Chest: formatMoney(chestBalance(balances, ship)),
    Owners: holdersWords(state, ship.holdings) || 'none',
    Sailors: figure(ship.crew.hands),
    'Crew quality': figure(ship.crew.quality),
    Morale: figure(ship.crew.morale),
    Aboard: listed(ship.crew.berths.map(({ personId }) => state.people[personId]!.name)) || 'nobody named',
    Modifications: listed(ship.fittings.map(({ name }) => name)) || 'none',
  }
}

function shipFigures(then: Campaign, was: Ship, now: Campaign, is: Ship): Difference[] {
  return [
    ...differing(shipLines(then, was), shipLines(now, is)),
    ...differences(figuresOf(was, rulesOf(then.state)), figuresOf(is, rulesOf(now.state))),
    ...(was.notes + was.secret === is.notes + is.secret
      ? []
      : [{ label: 'Notes', from: 'earlier text', to: 'edited' }]),
  ]
}

const inWords = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

interface Pair {
  was?: Thing | undefined
  is?: Thing | undefined
}

const sinceOf = ({ was, is }: Pair): ShipChange['since'] => (!was ? 'added' : is ? 'changed' : 'deleted')

/** "Ports: Ember added; Saltwick changed." */
function kindSentence(kind: ComparedKind, pairs: Pair[]): string[] {
  const clauses = (['added', 'deleted', 'changed'] as const).flatMap((since) => {
    const some = pairs.filter((pair) => sinceOf(pair) === since && !isSame(pair.was, pair.is))
    const names = some.flatMap(({ was, is }) => (was ?? is)!.name ?? [])
    const which = names.length === some.length && names.length <= MOST_LISTED ? listed(names) : figure(some.length)
    return some.length > 0 ? [`${which} ${since}`] : []
  })
  return clauses.length > 0 ? [`${capitalised(inWords(kind))}: ${clauses.join('; ')}.`] : []
}

/** These are shown in the table of differences, or are internal. */
const UNTOLD = new Set<string>([...KINDS, 'name', 'day', 'dice', 'nextId', 'corrected'])

function settingsSentence(then: State, now: State): string[] {
  const changed = (Object.keys(now) as (keyof State)[]).filter(
    (key) => !UNTOLD.has(key) && !isSame(then[key], now[key]),
  )
  const words = changed.map(inWords)
  return words.length > 0 ? [`Also changed: ${listed(words)}.`] : []
}

/** What has happened since a backup. */
export function compare(now: Campaign, then: Campaign): Comparison {
  const counterpart = counterparts(now, then)
  const living = (state: State, kind: ComparedKind): Thing[] =>
    Object.values(thingsOf(state, kind)).filter((one) => !one.archived)
  const pairsOf = (kind: ComparedKind): Pair[] => {
    const left = new Set(living(now.state, kind))
    const kept = living(then.state, kind).map((was) => {
      const is = counterpart(kind, was)
      return { was, is: is && left.delete(is) ? is : undefined }
    })
    return [...kept, ...[...left].map((is) => ({ is }))]
  }
  const ships = pairsOf('ships').flatMap((pair) => {
    const { was, is } = pair as { was?: Ship; is?: Ship }
    const figures = was && is ? shipFigures(then, was, now, is) : []
    const change = { id: was?.id ?? null, name: (was ?? is)!.name, since: sinceOf(pair), figures }
    return figures.length === 0 && isSame(was, is) ? [] : [change]
  })
  const shared = sharedRows(now.log, then.log)
  const past = ({ log }: Campaign): Comparison['undone'] => ({
    count: log.length - shared,
    latest: log
      .slice(Math.max(shared, log.length - MOST_LISTED))
      .map((line) => line.summary)
      .reverse(),
  })
  return {
    figures: differing(campaignLines(then), campaignLines(now)),
    ships,
    others: [
      ...KINDS.flatMap((kind) => (kind === 'ships' ? [] : kindSentence(kind, pairsOf(kind)))),
      ...settingsSentence(then.state, now.state),
    ],
    undone: past(now),
    regained: past(then),
  }
}

export function isUnchanged({ figures, ships, others, undone, regained }: Comparison): boolean {
  return figures.length + ships.length + others.length + undone.count + regained.count === 0
}
