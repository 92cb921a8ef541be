import { joined, NO_REASONS, reasons } from '../../basics/dice/edges'
import { refuse } from '../../basics/refusal'
import type { Size } from '../../records/designs'
import type { Bottom, Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { isWrecked, requireAfloat } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { effectOn, spendTerror } from '../encounters/effects'
import { fallWords, struckOf } from '../encounters/harm'
import { stop } from '../helm/speed'
import { crash, ridesOver } from './crash'
import { runAground } from './ground'
import { ram, type Charge } from './ram'
import { struckShip, type Struck } from './struck'
import { subjectOf, type Subject } from './subject'
import { naming, Sentence } from '../../basics/text/say'

/** What she runs into, and its place in her fight if she is in one. */
export interface Obstacle {
  struck: Struck
  one: Combatant | null
}

/** Another ship of the campaign. The two must be in the same fight, or in none. */
export function shipAhead({ state, table, ship, fight }: Subject, reference: string): Obstacle {
  const other = subjectOf(state, findShip(state, reference), table)
  requireAfloat(other.ship)
  if (other.ship.id === ship.id) refuse(`${ship.name} cannot run into herself.`)
  const [here, there] = [fight?.play.encounter, other.fight?.play.encounter]
  if (here?.id !== there?.id)
    refuse(
      `Only one of ${ship.name} and ${other.ship.name} is in ${(here ?? there)!.name}. Add the other ship, or end the encounter.`,
    )
  return other.fight
    ? { struck: struckOf(other.fight.play, other.fight.one), one: other.fight.one }
    : { struck: struckShip(state, other.ship, table), one: null }
}

function wreckWords(ship: Ship): string {
  return isWrecked(ship) ? ` ${ship.name} is ${ship.destroyed ? 'destroyed' : (ship.fate ?? 'wrecked')}.` : ''
}

function tollWords({ ship, fight }: Subject, obstacle?: Obstacle): string {
  const theirs = fight && obstacle?.one ? fallWords(fight.play, obstacle.one) : ''
  return (theirs || (obstacle?.struck.ship ? wreckWords(obstacle.struck.ship) : '')) + wreckWords(ship)
}

/** Each of these three returns a line for the log. */
export function crashInto(subject: Subject, what: Size | Obstacle): Sentence {
  const { ship, table, fight } = subject
  requireAfloat(ship)
  const obstacle = typeof what === 'string' ? undefined : what
  const size = obstacle?.struck.size ?? (what as Size)
  const summary = crash(ship, obstacle?.struck ?? size, table)
  if (fight && !ridesOver(ship, size, table.rules)) stop(fight.one)
  return naming(summary + tollWords(subject, obstacle), [ship, obstacle?.struck.ship])
}

export function ramInto(subject: Subject, obstacle: Obstacle, charge: Charge): Sentence {
  const { state, ship, table, fight } = subject
  requireAfloat(ship)
  const isEvading = fight && obstacle.one && effectOn(fight.play, obstacle.one, 'evasive')
  const why = fight
    ? joined(reasons([], [isEvading && 'evasive maneuvers']), spendTerror(fight.play, fight.one))
    : NO_REASONS
  const { isHit, summary } = ram(state, ship, obstacle.struck, { ...charge, why }, table)
  if (fight && isHit) stop(fight.one)
  return naming(summary + tollWords(subject, obstacle), [ship, obstacle?.struck.ship])
}

export function strikeBottom(subject: Subject, velocity: number, bottom: Bottom): Sentence {
  const { ship, table, fight } = subject
  requireAfloat(ship)
  table.heed(fight?.one.aground === 'stuck' && `${ship.name} is aground already.`)
  const summary = runAground(ship, velocity, bottom, table)
  if (fight) {
    fight.one.aground = 'stuck'
    stop(fight.one)
  }
  return naming(summary + tollWords(subject), [ship])
}
