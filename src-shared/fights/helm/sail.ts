import { turned } from '../../basics/compass'
import { joined, NO_REASONS, reasons, type Reasons } from '../../basics/dice/edges'
import { feet } from '../../basics/text/measures'
import type { Combatant } from '../../records/encounters'
import type { Skill } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import { isOn } from '../../rulebooks/rules'
import { canReadChart } from '../../sea/voyages/instruments'
import { atTheHelm, pilotOf, rigReasons } from '../../ships/crew/pilot'
import { strikeBottom } from '../collisions/collide'
import { draftOf } from '../collisions/ground'
import { subjectIn } from '../collisions/subject'
import { spendTerror } from '../encounters/effects'
import { nameOf, shipOf, type Fight, type Play } from '../encounters/fight'
import { ahead } from '../encounters/geometry'
import { rollFor, type Attempt } from '../encounters/rolls'
import { turningDc } from '../encounters/surroundings'
import { compassWords } from '../encounters/words'
import { wayOn } from './limits'
import { clearRun, shoulderAside } from './sea-room'
import { sweepPath } from '../modifications/sweep'

/** A check by her pilot, with all that hampers one. */
export function manoeuvreCheck(
  play: Play,
  one: Combatant,
  ship: Ship,
  deed: string,
  more: Reasons = NO_REASONS,
  skill: Skill = atTheHelm('wis'),
): Attempt {
  const pilot = pilotOf(play.state, ship, skill, play.rules)
  const aids = reasons([skill.proficiency === 'nature' && canReadChart(ship, pilot) && 'a nautical chart'])
  return {
    name: 'check',
    purpose: `${ship.name}, steered by ${pilot.name}, ${deed}`,
    modifier: pilot.modifier,
    why: [aids, rigReasons(ship), spendTerror(play, one)].reduce(joined, more),
  }
}

/** Out of control, an odd roll swings her clockwise. Returns the words for it. */
export function swing({ rules }: Fight, one: Combatant, natural: number): string {
  const degrees = rules.encounters.velocity.swing
  one.heading = turned(one.heading + (natural % 2 === 1 ? degrees : -degrees))
  return `swung ${degrees}° to ${natural % 2 === 1 ? 'starboard' : 'port'}`
}

/** Returns null if she turned as ordered, and otherwise what she did instead. */
export function putHelmOver(play: Play, one: Combatant, degrees: number): string | null {
  if (degrees === 0) return null
  const ship = shipOf(play, one)
  const dc = turningDc(play)
  if (ship && dc !== null) {
    const check = rollFor(play.table, { ...manoeuvreCheck(play, one, ship, 'turns in rough seas'), dc })
    if (!check.success) {
      one.spent.turns.push(play.rules.encounters.velocity.swing)
      return swing(play, one, check.natural)
    }
  }
  one.heading = turned(one.heading + degrees)
  if (ship) one.spent.turns.push(degrees)
  return null
}

/** Moves it straight ahead, with `run` feet counted toward its velocity. Returns a line for the log if she runs aground instead. */
export function makeWay(play: Play, one: Combatant, far: number, run = far): string | null {
  one.spent.hasMoved = true
  if (far === 0) return null
  const ship = shipOf(play, one)
  const { depth } = play.encounter
  const isShoal = ship && depth !== null && depth < draftOf(ship, play.rules) && one.aground === null
  if (
    isShoal &&
    isOn(play.rules, 'grounding') &&
    !ship.design.components.some((part) => part.movement?.medium === 'air')
  )
    return strikeBottom(subjectIn(play, one, 'run aground'), Math.max(wayOn(play, one), run), play.encounter.bottom)
      .text
  if (ship) sweepPath(play, one, ship, far)
  if (ship && play.encounter.hasMap) shoulderAside(play, one, ship, far)
  Object.assign(one, ahead(one, one.heading, far))
  one.spent.feet += run
  return null
}

/** As far as it can of so many feet, stopping short of whatever is in the way. Returns what it did. */
export function runOn(play: Play, one: Combatant, wanted: number): string {
  const run = clearRun(play, one, one.heading, wanted)
  const grounding = makeWay(play, one, run.feet)
  if (grounding) play.table.note(grounding)
  if (grounding) return 'ran aground'
  return `${wayWords(one, run.feet)}${run.blocker ? `, stopping short of ${nameOf(play, run.blocker)}` : ''}`
}

export function wayWords({ heading }: Combatant, far: number): string {
  return far === 0 ? 'did not move' : `moved ${feet(far)} ${compassWords(heading)}`
}
