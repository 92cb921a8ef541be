import { figure } from '../../basics/text/words'
import type { Tone } from '../../records/digest'
import { HAZARD_ROLES, type Hazard, type SeaEvent } from '../../records/hazards'
import type { Ship } from '../../records/ships'
import type { ShipPlan } from '../../records/voyages'
import { hpLost, isWrecked } from '../../ships/ship/damage'
import { faceEvent } from '../hazards/event'
import { eventById, isAddedEvent, rollForEvent } from '../hazards/event-table'
import { hazardRoller, rollHazardTotal, sufferHazard } from '../hazards/hazard'
import { hazardKind, hazardTerms } from '../hazards/terms'
import { canReadChart } from './instruments'
import {
  leaveUnused,
  memberIndex,
  raiseAlarm,
  takeTheirDay,
  tell,
  UNPLANNED,
  write,
  type SailingDay,
} from './sailing-day'
import { partCompany } from './voyages'
import { hazardWords } from './words'
import { naming } from '../../basics/text/say'
import { asGroupHazard, faceGroupHazards } from './group-perils'

const TONE = { great: 'good', unharmed: 'caution', partial: 'harm', disaster: 'harm' } as const

function sceneToll({ sceneHp }: ShipPlan): string {
  return sceneHp ? `, and she loses ${figure(sceneHp)} HP` : ''
}

/** Only a forecast can sail during a crew scene. There the scene replaces the first day's checks only. */
function planOf(sailing: SailingDay, ship: Ship): ShipPlan {
  const plan = sailing.plan?.ships[memberIndex(sailing.voyage, ship)] ?? UNPLANNED
  if (!ship.scene?.forHazard) return plan
  ship.scene = { ...ship.scene, forHazard: false }
  return { ...plan, isScene: true }
}

/** A delay can move a hazard off the day for which its total was typed, and the GM must hear of that. */
function reportUnused(sailing: SailingDay, ship: Ship, what: 'hazard' | 'event', total: number | null): void {
  if (total !== null)
    leaveUnused(sailing, ship, `the ${what} total of ${total} for day ${sailing.voyage.days}, which had no such check.`)
}

function weatherHazard(sailing: SailingDay, ship: Ship, hazard: Hazard, plan: ShipPlan): void {
  const { day, aloud: table } = sailing
  for (const role of HAZARD_ROLES) {
    const officer = hazardRoller(day.state, ship, role, table.rules)
    if (officer) takeTheirDay(sailing, ship, officer.person, role)
  }
  const { isOfStretch } = sailing.troubles
  const own = hazardKind(day.state, hazard)
  const lead = `${hazardWords(hazard)}.`
  const relate = (text: string, tone: Exclude<Tone, 'plain'>): void =>
    tell(
      sailing,
      ship,
      `${lead} ${text}`,
      tone,
      isOfStretch ? { name: hazard.name, told: `Dangerous waters. ${text}` } : undefined,
    )
  if (plan.isScene) return relate(`The crew gets her through it${sceneToll(plan)}.`, 'caution')
  if (plan.hazardTotal === null && sailing.checks === 'skipped') return relate('She gets through safely.', 'caution')
  if (sailing.checks === 'live') table.note(`${ship.name} must face a hazard: ${lead} ${own?.text ?? ''}`.trim())

  const hasChart = isOfStretch && canReadChart(ship, hazardRoller(day.state, ship, 'quartermaster', table.rules))
  const total = plan.hazardTotal ?? rollHazardTotal(day.state, ship, table, { hasChart })
  const { result, headway, endsVoyage, text } = sufferHazard(
    ship,
    total,
    hazardTerms(own, hazard.danger, table.rules),
    table,
  )
  relate(text, TONE[result])
  if (endsVoyage) carryOff(sailing, ship)
  else sailing.headway = Math.min(sailing.headway, headway)
}

/** Any others sail on without her, that same day. */
function carryOff(sailing: SailingDay, ship: Ship): void {
  raiseAlarm(sailing, ship, 'Her voyage ends here.')
  partCompany(sailing.day.state, sailing.voyage, ship)
  sailing.ships = sailing.ships.filter((other) => other !== ship)
}

function meetEvent(sailing: SailingDay, ship: Ship, event: SeaEvent, plan: ShipPlan): void {
  const { day, aloud, checks } = sailing
  if (checks === 'live' && event.text) aloud.note(`${event.name}. ${event.text}`)
  const total = plan.eventTotal ?? (checks === 'skipped' ? event.check?.dc : undefined)
  const { isAverted, officer, headway, text } = faceEvent(day.state, ship, event, aloud, { total })
  if (officer) takeTheirDay(sailing, ship, officer.person, event.check!.role)
  sailing.headway = Math.min(sailing.headway, headway)
  const secret = isAddedEvent(day.state, event) ? { name: event.name, told: `An incident. ${text}`.trim() } : undefined
  tell(
    sailing,
    ship,
    naming(`${event.name}. ${text}`.trim(), [officer?.person]),
    isAverted || event.harm === 'nothing' ? 'caution' : 'harm',
    secret,
  )
}

/** One ship's hazard checks, if the day calls for them, and her chance of an event. */
export function facePerils(sailing: SailingDay, ship: Ship): void {
  const { day, entry } = sailing
  const plan = planOf(sailing, ship)
  const before = entry.hazard || sailing.drawn?.size || ship.hazards.length > 0 ? hpLost(ship) : undefined
  // A typed total and a crew scene each settle the day's storm in their own way.
  const storm = plan.hazardTotal === null && !plan.isScene ? asGroupHazard(entry.hazard, day.table.rules) : null
  if (entry.hazard) {
    if (!storm) weatherHazard(sailing, ship, entry.hazard, plan)
  } else if (plan.isScene) write(sailing, ship, `The crew gets her through a hard day${sceneToll(plan)}.`)
  else reportUnused(sailing, ship, 'hazard', plan.hazardTotal)
  const hadGroupCheck = sailing.ships.includes(ship) && faceGroupHazards(sailing, ship, plan, storm)
  if (plan.groupResult && !hadGroupCheck)
    leaveUnused(sailing, ship, `the result of the group check for day ${sailing.voyage.days}, which had no such check.`)
  const event =
    plan.event === null ? rollForEvent(day.state, day.table) : eventById(day.state, plan.event, day.table.rules)
  if (!event?.check) reportUnused(sailing, ship, 'event', plan.eventTotal)
  if (!event && before === undefined) return
  const start = before ?? hpLost(ship)
  if (event && !isWrecked(ship) && sailing.ships.includes(ship)) meetEvent(sailing, ship, event, plan)
  entry.hpLost += hpLost(ship) - start
}
