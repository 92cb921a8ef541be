import { capitalised, counted, listed, spelledOut } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import type { Table } from '../../engine/table'
import type { Person } from '../../records/crew'
import { HAZARD_ROLES, type HazardRole } from '../../records/hazards'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { ROLE_SKILLS } from '../../ships/crew/muster'
import { addCrewEffect, crewRoll } from '../../ships/crew/quality'
import { officerFor, rollerOf, type Roller } from '../../ships/crew/skills'
import { dealDamage, hpLost } from '../../ships/ship/damage'
import { manningOf } from '../../ships/ship/manning'
import { exposedParts, loseQuality, lossWords, rollHandsLost, wreckWords } from './harm'
import { limitsWords, NO_DICE, type HazardTerms } from './terms'

type HazardResult = 'great' | 'unharmed' | 'partial' | 'disaster'

export interface HazardDay {
  total: number
  result: HazardResult
  /** The share of the day's distance that she still makes. */
  headway: number
  endsVoyage: boolean
  /** What came of it, as whole sentences. */
  text: string
}

/** Someone whom the GM picks to roll in place of the best officer in a role. */
export type StandIns = { [Role in HazardRole]?: Person | undefined }

export function hazardRoller(
  state: Pick<State, 'people'>,
  ship: Ship,
  role: HazardRole,
  rules: Rules,
  standIn?: Person,
): Roller | null {
  return standIn ? rollerOf(standIn, ROLE_SKILLS[role]) : officerFor(state, ship, role, ROLE_SKILLS[role], rules)
}

/** The six officers' checks and the crew's. With a chart of these waters, the quartermaster has advantage. */
export function rollHazardTotal(
  state: Pick<State, 'people'>,
  ship: Ship,
  table: Table,
  { standIns = {}, hasChart = false }: { standIns?: StandIns; hasChart?: boolean } = {},
): number {
  let total = 0
  for (const role of HAZARD_ROLES) {
    const officer = hazardRoller(state, ship, role, table.rules, standIns[role])
    if (officer) {
      const purpose = `${capitalised(officer.name)}'s hazard check aboard ${ship.name}`
      const edge = hasChart && role === 'quartermaster' ? 'advantage' : undefined
      total += rollCheck(table, { name: role, purpose, modifier: officer.modifier, edge }).total
    } else table.note(`She has no ${spelledOut(role)}, so that check counts 0.`)
  }
  if (manningOf(ship, table.rules).isAbandoned) return total
  const { score: modifier, edge } = crewRoll(ship, table.rules)
  const purpose = `The crew's hazard roll aboard ${ship.name}`
  return total + rollCheck(table, { name: 'crew', purpose, modifier, edge }).total
}

function batter(ship: Ship, dice: string, type: HazardTerms['damageType'], table: Table): string {
  const before = hpLost(ship)
  const parts = exposedParts(ship)
  for (const part of parts) {
    const amount = table.roll({ name: 'damage', dice, purpose: `Damage to ${ship.name}'s ${part.name}` })
    dealDamage(ship, part, { amount: Math.max(0, amount), type }, table)
  }
  return lossWords(hpLost(ship) - before, parts.length)
}

function hearten(ship: Ship, table: Table): string {
  const { quality, days } = table.rules.hazards.great
  const rolled = table.roll({ name: 'days', dice: days, purpose: `Days of higher quality aboard ${ship.name}` })
  const lasts = Math.max(1, rolled)
  addCrewEffect(ship, { name: 'Elation', quality, lasts })
  return `A great success: quality rises by ${quality} for ${counted(lasts, 'day')}.`
}

const UNHARMED = 'She is unharmed.'

/** Applies the result of one day's total in a hazard. */
export function sufferHazard(ship: Ship, total: number, terms: HazardTerms, table: Table): HazardDay {
  const { limits } = terms
  table.note(`The total is ${total}: she needs ${limitsWords(limits)}.`)
  const clear = { total, headway: 1, endsVoyage: false }
  if (total >= limits.great) return { ...clear, result: 'great', text: hearten(ship, table) }
  if (total >= limits.unharmed) return { ...clear, result: 'unharmed', text: UNHARMED }

  const result = total >= limits.partial ? 'partial' : 'disaster'
  const { damage, quality, lost, distancePercent, endsVoyage, text: story } = terms[result]
  const harms = [
    damage !== NO_DICE && batter(ship, damage, terms.damageType, table),
    quality > 0 && loseQuality(ship, quality, table),
    // The hazard's result says what becomes of quality, so the GM is not asked.
    lost !== NO_DICE && rollHandsLost(ship, lost, table, false),
  ].filter((harm) => harm !== false)
  if (harms.length === 0 && distancePercent === 100 && !endsVoyage)
    return { ...clear, result: 'unharmed', text: story.trim() || UNHARMED }
  const toll = `A ${result === 'partial' ? 'partial ' : ''}disaster${harms.length > 0 ? `: ${listed(harms)}` : ''}.`
  const text = `${`${toll} ${story}`.trim()}${wreckWords(ship)}`
  return { total, result, headway: distancePercent / 100, endsVoyage, text }
}
