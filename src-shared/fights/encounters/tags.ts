import { feet } from '../../basics/text/measures'
import { capitalised, counted } from '../../basics/text/words'
import type { Combatant, FightEffect } from '../../records/encounters'
import { isWrecked } from '../../ships/ship/damage'
import { figuresOf } from '../../ships/ship/figures'
import { conditionLabel } from './conditions'
import { effectLabel, effectsOn } from './effects'
import { shipOf, vesselOf, type Fight } from './fight'
import { isRestrained } from './lashings'
import { absence, healthOf } from './standing'
import { isTooHeavyToMove } from '../../ships/cargo/load'
import { actionsInFight, actionsTaken } from './ship-actions'

export interface Tag {
  label: string
  tone: 'plain' | 'good' | 'caution' | 'harm'
  /** Given if the GM can end it. */
  effect?: FightEffect['kind']
  condition?: string
}

const BOONS: readonly FightEffect['kind'][] = [
  'full-speed',
  'fire-at-will',
  'ordered',
  'rallied',
  'evasive',
  'full-sail',
  'careful-aim',
  'extra-action',
]

/** Whoever is aboard a hidden ship is hidden with her. */
export function isHiding(fight: Fight, one: Combatant): boolean {
  return one.hidden !== null || vesselOf(fight, one).hidden !== null
}

/** All that is out of the ordinary about it now. */
export function tagsOf(fight: Fight, one: Combatant): Tag[] {
  const gone = absence(fight, one)
  if (gone === 'away') return [{ label: 'Escaped', tone: 'plain' }]
  if (gone)
    return [
      { label: capitalised(gone === 'sunk' && one.sunk ? `${gone}, ${feet(one.sunk)} down` : gone), tone: 'plain' },
    ]
  const ship = shipOf(fight, one)
  const figures = ship && figuresOf(ship, fight.rules)
  const wreck = ship?.sinksIn ? `Sinks in ${counted(ship.sinksIn, 'round')}` : 'Wrecked'
  const actions = ship && fight.encounter.turnId === one.id ? actionsInFight(fight, one, ship) : null
  const actionsLeft = ship && actions !== null && Math.max(0, actions - actionsTaken(one, ship).length)
  const states: [unknown, string, Tag['tone']][] = [
    [ship && isWrecked(ship), wreck, 'harm'],
    [!ship && healthOf(fight, one)?.hp === 0, 'Down', 'harm'],
    [one.exit === 'struck', 'Surrendered', 'caution'],
    [one.aground === 'stuck', 'Aground', 'harm'],
    [isRestrained(fight, one), 'Boarded', 'harm'],
    [isHiding(fight, one), 'Hidden', 'good'],
    [one.underId, 'Under water', 'good'],
    [one.captorId, 'Prize', 'good'],
    [figures?.hasCrashed, 'Crashed', 'harm'],
    [figures && !figures.canTurn, 'Cannot turn', 'caution'],
    [figures?.manning.isShortHanded, 'Short-handed', 'caution'],
    [ship && isTooHeavyToMove(ship, fight.rules), 'Overloaded', 'harm'],
    [ship && actions !== null && !isWrecked(ship), `Actions left: ${actionsLeft} of ${actions}`, 'plain'],
  ]
  return [
    ...states.flatMap(([holds, label, tone]) => (holds ? [{ label, tone }] : [])),
    ...one.conditions.map((condition): Tag => ({
      label: conditionLabel(condition),
      tone: 'caution',
      condition: condition.name,
    })),
    ...effectsOn(fight, one).map((effect): Tag => ({
      label: effectLabel(effect, fight.rules),
      tone: BOONS.includes(effect.kind) ? 'good' : 'caution',
      effect: effect.kind,
    })),
  ]
}
