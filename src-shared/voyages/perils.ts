import type { Person, Role } from '../crew/schema'
import { faceEvent } from '../hazards/event'
import { eventById, isOwnEvent, rollForEvent } from '../hazards/event-table'
import { hazardRoller, rollHazardTotal, sufferHazard } from '../hazards/hazard'
import { HAZARD_ROLES, type Hazard, type SeaEvent } from '../hazards/schema'
import { kindOf, termsOf } from '../hazards/terms'
import { workerKey } from '../repairs/jobs'
import { hpLost, isWrecked } from '../ships/damage'
import type { Ship } from '../ships/schema'
import { figure } from '../text/words'
import type { Tone } from '../time/schema'
import { canReadChart } from './instruments'
import { leaveUnused, placeOf, raiseAlarm, tell, UNPLANNED, write, type Passage } from './passage'
import type { ShipPlan } from './schema'
import { partCompany } from './voyages'
import { hazardWords } from './words'

/** The name under which someone's day is booked. A stock bosun's is the one that the repair jobs use. */
export function dayKey(ship: Ship, person: Person | null, role: Role | undefined): string {
  return person || role === 'bosun' ? workerKey(ship, person?.id) : `${role} of ${ship.id}`
}

function takeTheirDay({ day }: Passage, ship: Ship, person: Person | null, role: Role): void {
  day.labour.set(dayKey(ship, person, role), Infinity)
}

const TONE = { great: 'good', unharmed: 'caution', partial: 'harm', disaster: 'harm' } as const

function sceneToll({ sceneHp }: ShipPlan): string {
  return sceneHp ? `, and she loses ${figure(sceneHp)} HP` : ''
}

/** A scene still in play when its day comes stands for that day, and not for the next as well. */
function planOf(passage: Passage, ship: Ship): ShipPlan {
  const plan = passage.plan?.ships[placeOf(passage.voyage, ship)] ?? UNPLANNED
  if (!ship.scene?.forHazard) return plan
  ship.scene = { ...ship.scene, forHazard: false }
  return { ...plan, isScene: true }
}

/** A delay can move a hazard off the day for which its total was typed, and the GM must hear of that. */
function reportUnused(passage: Passage, ship: Ship, what: 'hazard' | 'event', total: number | null): void {
  if (total !== null)
    leaveUnused(passage, ship, `the ${what} total of ${total} for day ${passage.voyage.days}, which had no such check.`)
}

function weatherHazard(passage: Passage, ship: Ship, hazard: Hazard, plan: ShipPlan): void {
  const { day, aloud: table } = passage
  for (const role of HAZARD_ROLES) {
    const officer = hazardRoller(day.state, ship, role, table.rules)
    if (officer) takeTheirDay(passage, ship, officer.person, role)
  }
  const { isOfStretch } = passage.troubles
  const own = kindOf(day.state, hazard)
  const lead = `${hazardWords(hazard)}.`
  const say = (text: string, tone: Exclude<Tone, 'plain'>): void =>
    tell(
      passage,
      ship,
      `${lead} ${text}`,
      tone,
      isOfStretch ? { name: hazard.name, told: `Dangerous waters. ${text}` } : undefined,
    )
  if (plan.isScene) return say(`All hands see her through it${sceneToll(plan)}.`, 'caution')
  if (plan.hazardTotal === null && passage.checks === 'skipped') return say('She comes through.', 'caution')
  if (passage.checks === 'live') table.note(`${ship.name} must face a hazard: ${lead} ${own?.text ?? ''}`.trim())

  const hasChart = isOfStretch && canReadChart(ship, hazardRoller(day.state, ship, 'quartermaster', table.rules))
  const total = plan.hazardTotal ?? rollHazardTotal(day.state, ship, table, { hasChart })
  const { result, headway, endsVoyage, text } = sufferHazard(
    ship,
    total,
    termsOf(own, hazard.danger, table.rules),
    table,
  )
  say(text, TONE[result])
  if (endsVoyage) carryOff(passage, ship)
  else passage.headway = Math.min(passage.headway, headway)
}

/** Any others sail on without her, that same day. */
function carryOff(passage: Passage, ship: Ship): void {
  raiseAlarm(passage, ship, 'Her voyage ends here.')
  partCompany(passage.day.state, passage.voyage, ship)
  passage.ships = passage.ships.filter((other) => other !== ship)
}

function meetEvent(passage: Passage, ship: Ship, event: SeaEvent, plan: ShipPlan): void {
  const { day, aloud, checks } = passage
  if (checks === 'live' && event.text) aloud.note(`${event.name}. ${event.text}`)
  const total = plan.eventTotal ?? (checks === 'skipped' ? event.check?.dc : undefined)
  const { isAverted, officer, headway, text } = faceEvent(day.state, ship, event, aloud, { total })
  if (officer) takeTheirDay(passage, ship, officer.person, event.check!.role)
  passage.headway = Math.min(passage.headway, headway)
  const secret = isOwnEvent(day.state, event) ? { name: event.name, told: `An incident. ${text}`.trim() } : undefined
  tell(
    passage,
    ship,
    `${event.name}. ${text}`.trim(),
    isAverted || event.harm === 'nothing' ? 'caution' : 'harm',
    secret,
  )
}

/** One ship's hazard checks, if the day calls for them, and her chance of an event. */
export function facePerils(passage: Passage, ship: Ship): void {
  const { day, entry } = passage
  const plan = planOf(passage, ship)
  const before = entry.hazard ? hpLost(ship) : undefined
  if (entry.hazard) weatherHazard(passage, ship, entry.hazard, plan)
  else if (plan.isScene) write(passage, ship, `All hands see her through a hard day${sceneToll(plan)}.`)
  else reportUnused(passage, ship, 'hazard', plan.hazardTotal)
  const event =
    plan.event === null ? rollForEvent(day.state, day.table) : eventById(day.state, plan.event, day.table.rules)
  if (!event?.check) reportUnused(passage, ship, 'event', plan.eventTotal)
  if (!event && before === undefined) return
  const start = before ?? hpLost(ship)
  if (event && !isWrecked(ship) && passage.ships.includes(ship)) meetEvent(passage, ship, event, plan)
  entry.hpLost += hpLost(ship) - start
}
