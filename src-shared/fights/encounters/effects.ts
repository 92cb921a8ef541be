import { reasons, type Reasons } from '../../basics/dice/edges'
import { plain } from '../../basics/lookup'
import { feet } from '../../basics/text/measures'
import { capitalised, counted } from '../../basics/text/words'
import type { Combatant, FightEffect } from '../../records/encounters'
import type { Fight } from './fight'
import { isOn, type Rules } from '../../rulebooks/rules'

type Kind = FightEffect['kind']
type Among = Pick<Fight, 'encounter'>

export function effectsOn({ encounter }: Among, { id }: Combatant): FightEffect[] {
  return plain(encounter.effects).filter(({ onId }) => onId === id)
}

export function effectOn(
  { encounter }: Among,
  { id }: Combatant,
  kind: Kind,
  partId?: string,
): FightEffect | undefined {
  return plain(encounter.effects).find(
    (effect) => effect.onId === id && effect.kind === kind && (partId === undefined || effect.partId === partId),
  )
}

export function dropEffects({ encounter }: Among, isOver: (effect: FightEffect) => boolean): void {
  const effects = plain(encounter.effects)
  if (effects.some(isOver)) encounter.effects = effects.filter((effect) => !isOver(effect))
}

export function endEffect(fight: Among, { id }: Pick<Combatant, 'id'>, kind: Kind, partId?: string): void {
  dropEffects(
    fight,
    (effect) => effect.onId === id && effect.kind === kind && (partId === undefined || effect.partId === partId),
  )
}

/** Like spells, two of a kind do not add up: the later takes the place of the earlier. */
export function addEffect(fight: Among, effect: FightEffect): void {
  endEffect(fight, { id: effect.onId }, effect.kind, effect.partId)
  fight.encounter.effects = [...plain(fight.encounter.effects), effect]
}

/** When a turn starts, effects that last until its start end. Those that last through it are marked to end with it. */
export function startClock(fight: Among, { id }: Combatant): void {
  if (!plain(fight.encounter.effects).some(({ until }) => until?.id === id)) return
  fight.encounter.effects = plain(fight.encounter.effects).flatMap((effect): FightEffect[] => {
    if (effect.until?.id !== id || effect.until.at === 'released') return [effect]
    if (effect.rounds && effect.rounds > 1) return [{ ...effect, rounds: effect.rounds - 1 }]
    return effect.until.at === 'start' ? [] : [{ ...effect, until: { id, at: 'end' } }]
  })
}

export function stopClock(fight: Among, { id }: Combatant): void {
  dropEffects(fight, ({ until }) => until?.id === id && until.at === 'end')
}

/** Terror spoils one check or save, and is then gone. */
export function spendTerror(fight: Among, one: Combatant): Reasons {
  const isTerrified = effectOn(fight, one, 'terrified') !== undefined
  endEffect(fight, one, 'terrified')
  return reasons([], [isTerrified && 'terrified'])
}

/** The books have two names for the order that gives a weapon advantage. */
export function aimOrderName(rules: Rules): string {
  return isOn(rules, 'take-aim') ? 'Take Aim' : 'Fire at Will'
}

export function effectLabel({ kind, feet: far = 0, rounds = 1 }: FightEffect, rules: Rules): string {
  const labels: Record<Kind, string> = {
    'full-speed': `Full speed, +${feet(far)}`,
    'fire-at-will': capitalised(aimOrderName(rules).toLowerCase()),
    ordered: 'Ordered to attack',
    rallied: 'Rallied',
    terrified: 'Terrified',
    'weak-spot': 'Weak spot',
    evasive: 'Evading',
    'full-sail': 'Full sail',
    'careful-aim': 'Careful aim',
    slowed: `Slowed by ${feet(far)}`,
    halved: 'Half speed',
    stalled: 'Stalled',
    fogbound: `In fog, sees ${feet(far)}`,
    burning: 'On fire',
    shaken: `Speed down ${feet(far)}`,
    held: 'Held',
    frightened: `Frightened, ${counted(rounds, 'round')}`,
    'extra-action': `One more action, ${counted(rounds, 'round')}`,
  }
  return labels[kind]
}
