import { angleBetween } from '../../basics/compass'
import type { GroupHazard, GroupKind } from '../../records/group-hazards'
import type { Hazard } from '../../records/hazards'
import type { Ship } from '../../records/ships'
import type { ShipPlan } from '../../records/voyages'
import type { Table } from '../../engine/table'
import { isFollowed, isOn, type Rules } from '../../rulebooks/rules'
import { portOf } from '../../ships/ports/ports'
import { isWrecked } from '../../ships/ship/damage'
import type { Day } from '../../time/day'
import { groupRoller, postsFor, rollForGroupHazard, rollGroupCheck } from '../hazards/group-check'
import { endGroupHazard, sufferGroupResult } from '../hazards/group-harm'
import { groupHazardWords } from '../hazards/group-words'
import { memberIndex, raiseAlarm, takeTheirDay, tell, type SailingDay } from './sailing-day'
import type { Weather } from '../../records/weather'

const TONE = { 'total-success': 'good', success: 'caution', failure: 'harm', 'total-failure': 'harm' } as const

const isWeather = ({ kind }: GroupHazard, rules: Rules): boolean => rules.groupHazards.kinds[kind].scope === 'weather'

/** Each ship rolls, but only the first can roll weather, so that a fleet meets no more storms than one ship does. */
export function rollShipsHazard(table: Table, isFirst: boolean): GroupHazard | 'none' {
  const hazard = rollForGroupHazard(table)
  return hazard !== 'none' && !isFirst && isWeather(hazard, table.rules) ? 'none' : hazard
}

/** A storm or a dangerous stretch is faced as a storm. One of the GM's own hazards keeps its own results. */
export function asGroupHazard(hazard: Hazard | null, rules: Rules): GroupHazard | null {
  return hazard && hazard.kind === undefined && isFollowed(rules, 'group-hazards')
    ? { kind: 'storm', dc: rules.groupHazards.dangerDcs[hazard.danger] }
    : null
}

/** The new hazard of each ship that sails today, prepared or rolled. */
export function drawHazards({ day, voyage, ships, plan }: SailingDay): Map<Ship, GroupHazard> | undefined {
  const isRolled = isFollowed(day.table.rules, 'group-hazards')
  if (!isRolled && !plan) return undefined
  const drawn = new Map<Ship, GroupHazard>()
  for (const ship of ships) {
    const hazard =
      plan?.ships[memberIndex(voyage, ship)]?.groupHazard ??
      (isRolled ? rollShipsHazard(day.table, ship === ships[0]) : 'none')
    if (hazard !== 'none') drawn.set(ship, hazard)
  }
  return drawn
}

/** The log must not show a clear sky on a day of fog or storm. The wind stays, so her pace does not change. */
export function weatherWith({ entry: { weather }, drawn }: SailingDay): Weather | null {
  if (!weather || !drawn?.size) return weather
  const kinds = [...drawn.values()].map(({ kind }) => kind)
  if (kinds.includes('storm')) return { ...weather, rain: 'heavy', sky: 'overcast' }
  return kinds.includes('fog') ? { ...weather, sky: 'fog' } : weather
}

/** Two hazards of one kind are one, at the higher DC. */
function hazardsToday(sailing: SailingDay, ship: Ship, storm: GroupHazard | null): GroupHazard[] {
  const { rules } = sailing.day.table
  const drawn = [...(sailing.drawn ?? [])].flatMap(([whose, one]) =>
    whose === ship || isWeather(one, rules) ? [one] : [],
  )
  const worst = new Map<GroupKind, GroupHazard>()
  for (const one of [...(storm ? [storm] : []), ...ship.hazards, ...drawn])
    if (one.dc > (worst.get(one.kind)?.dc ?? -1)) worst.set(one.kind, one)
  return [...worst.values()]
}

/** A route has no place off its line, so only the part of her run that lies along it counts. */
function shareOnCourse({ voyage }: SailingDay, heading: number | null): number {
  const leg = voyage.route[voyage.leg]
  if (heading === null || !leg) return 1
  return Math.max(0, Math.cos((angleBetween(heading, leg.heading) * Math.PI) / 180))
}

function faceOne(sailing: SailingDay, ship: Ship, hazard: GroupHazard, plan: ShipPlan, stretch: Hazard | null): void {
  const { day, aloud: table, checks } = sailing
  const { rules } = table
  const lead = stretch ? `${stretch.name}, DC ${hazard.dc}.` : `${groupHazardWords(hazard, rules)}.`
  const relate = (text: string, tone: 'good' | 'caution' | 'harm'): void =>
    tell(
      sailing,
      ship,
      `${lead} ${text}`,
      tone,
      stretch ? { name: stretch.name, told: `Dangerous waters. ${text}` } : undefined,
    )
  for (const post of postsFor(hazard.kind, rules)) {
    const officer = groupRoller(day.state, ship, post, rules)
    if (officer) takeTheirDay(sailing, ship, officer.person, post.role)
  }
  if (checks === 'live') table.note(`${ship.name} must face a hazard: ${lead}`)

  for (let made = 0; made < rules.groupHazards.mostChecks; made++) {
    // A typed result stands for the day's first check only, or a fire would repeat it until she sank.
    const typed = made === 0 ? plan.groupResult : undefined
    if (!typed && (checks === 'skipped' || (plan.isScene && made === 0))) {
      endGroupHazard(ship, hazard.kind)
      return relate(plan.isScene ? 'The crew gets her through it.' : 'She gets through safely.', 'caution')
    }
    const result = typed ?? rollGroupCheck(day.state, ship, hazard, table)
    const wasMutinous = ship.crew.isMutinous
    const { headway, heading, goesOn, text } = sufferGroupResult(ship, hazard, result, table)
    relate(text, TONE[result])
    sailing.headway = Math.min(sailing.headway, headway * shareOnCourse(sailing, heading))
    if (ship.crew.isMutinous && !wasMutinous) raiseAlarm(sailing, ship, 'The crew has mutinied.')
    if (goesOn !== 'at-once') return
  }
  endGroupHazard(ship, hazard.kind)
  relate('It ends by itself.', 'caution')
}

/** Her group checks for the day. `storm` is what the weather or the route brings. Returns whether she had any. */
export function faceGroupHazards(sailing: SailingDay, ship: Ship, plan: ShipPlan, storm: GroupHazard | null): boolean {
  if (!storm && !sailing.drawn?.size && ship.hazards.length === 0) return false
  if (!isOn(sailing.day.table.rules, 'group-hazards')) return false
  const hazards = hazardsToday(sailing, ship, storm)
  for (const hazard of hazards) {
    // Nobody can settle a quarrel while the crew is in mutiny.
    if (isWrecked(ship) || (hazard.kind === 'conflict' && ship.crew.isMutinous)) continue
    faceOne(sailing, ship, hazard, plan, hazard === storm && sailing.troubles.isOfStretch ? sailing.entry.hazard : null)
  }
  return hazards.length > 0
}

/** A day that begins in port ends whatever she brought in with her. */
export function endHazardsInPort(ship: Ship, day: Day): void {
  if (ship.hazards.length === 0 || !portOf(day.state, ship)) return
  for (const { kind } of ship.hazards)
    day.report(ship, `The ${day.table.rules.groupHazards.kinds[kind].name.toLowerCase()} is over.`)
  ship.hazards = []
}
