import { groupedBy } from '../basics/grouped'
import { active } from '../basics/lookup'
import { formatMoney, type Copper } from '../basics/money/money'
import type { Table } from '../engine/table'
import type { UpkeepCharge } from '../records/corrections'
import type { Digest } from '../records/digest'
import type { Ship } from '../records/ships'
import type { State } from '../records/state'
import { chestOf } from '../ships/ledger/accounts'
import { isGone } from '../ships/ship/damage'
import type { Day, Tally } from './day'
import { unfinishedWork } from './steps/jobs'
import { mentionsOf, say, storedMentions, type Words } from '../basics/text/say'

/** Keeps what the steps report, for the digest and for the log's papers. */
export interface Chronicle extends Pick<Day, 'report' | 'count' | 'paid'> {
  events: Digest['events']
  hasUnusedPrep: boolean
  upkeep: Map<string, UpkeepCharge>
  digest(): Digest
}

function chestWords(balance: Copper, isShared: boolean): string {
  return `Her ${isShared ? 'shared ' : ''}chest ${balance < 0 ? `is ${formatMoney(-balance)} in debt` : `has ${formatMoney(balance)}`}.`
}

/** A sentence that names someone else stands alone, so that a secret name does not hide her other news. */
function paragraphsOf(ship: Ship | null, sentences: Words[]): Words[][] {
  const namesOthers = (words: Words): boolean => mentionsOf(words).some((id) => id !== ship?.id)
  const own = sentences.filter((words) => !namesOthers(words))
  return [...(own.length > 0 ? [own] : []), ...sentences.filter(namesOthers).map((words) => [words])]
}

function movedBy(parties: Tally['parties'], total = 0): Pick<Digest['sums'][number], 'moved'> {
  return parties?.from && parties.to && total > 0 ? { moved: { [parties.from]: -total, [parties.to]: total } } : {}
}

export function openChronicle(state: State, table: Pick<Table, 'balance'>): Chronicle {
  const chest = (ship: Ship): Copper => table.balance(chestOf(ship))
  const opening = new Map(Object.values(state.ships).map((ship) => [ship, chest(ship)]))
  const from = state.day
  const events: Digest['events'] = []
  const upkeep = new Map<string, UpkeepCharge>()
  const tallies = new Map<Ship | null, Map<Tally | string, { words: Tally; total: number; times: number }>>()
  const about = (ship: Ship | null, sentences: Words[]): Digest['sums'][number] => ({
    text: sentences.join(' '),
    ...storedMentions(ship && say`${ship}`, ...sentences),
    ship: ship?.name ?? null,
  })

  return {
    events,
    hasUnusedPrep: false,
    upkeep,
    report: (ship, text, tone = 'plain', isForGm = false) =>
      void events.push({ ...about(ship, [text]), ...(isForGm && { isForGm }), day: state.day, tone }),
    count(ship, tally, amount = 1, key) {
      let sums = tallies.get(ship)
      if (!sums) tallies.set(ship, (sums = new Map()))
      let sum = sums.get(key ?? tally)
      if (!sum) sums.set(key ?? tally, (sum = { words: tally, total: 0, times: 0 }))
      sum.words = tally
      sum.total += amount
      sum.times++
    },
    paid(charge) {
      const sum = upkeep.get(charge.shipId)
      if (sum) for (const key of ['days', 'handDays', 'promised'] as const) sum[key] += charge[key]
      else upkeep.set(charge.shipId, charge)
    },
    digest() {
      const chests = groupedBy(
        active(state.ships).filter((ship) => !isGone(ship)),
        chestOf,
      )
      return {
        from,
        to: state.day,
        events,
        sums: [...Object.values(state.ships), null].flatMap((ship) => {
          const sums = [...(tallies.get(ship)?.values() ?? [])]
          const sentences = sums.map(({ words, total, times }) => words(total, times))
          if (ship && !ship.archived && !isGone(ship)) {
            sentences.push(...unfinishedWork(ship))
            const mates = chests.get(chestOf(ship))!
            // A shared chest is given once, with the first of its ships.
            if (mates[0] === ship && chest(ship) !== opening.get(ship))
              sentences.push(chestWords(chest(ship), mates.length > 1))
          }
          return paragraphsOf(ship, sentences).map((paragraph) => {
            const sum = paragraph.length === 1 ? sums[sentences.indexOf(paragraph[0]!)] : undefined
            return { ...about(ship, paragraph), ...movedBy(sum?.words.parties, sum?.total) }
          })
        }),
      }
    },
  }
}
