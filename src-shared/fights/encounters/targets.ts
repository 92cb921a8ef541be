import { Combatant } from '../../records/encounters'
import { combatant, creatureOf, everyone, named, vesselOf, type Fight } from './fight'
import { nearestFoe } from './ranges'
import { absence, isOurs } from './standing'

/** All that it could be told to aim at, the other side first. */
export function targetsOf(fight: Fight, actor: Combatant): Combatant[] {
  const own = [actor.id, vesselOf(fight, actor).id]
  const isFriend = (other: Combatant): number => Number(isOurs(other) === isOurs(actor))
  return everyone(fight)
    .filter((other) => !own.includes(other.id) && other.body.kind !== 'barrel' && !absence(fight, other))
    .sort((a, b) => isFriend(a) - isFriend(b))
}

/** The one that the GM chose, while it is there; or else its nearest foe, or anyone who is not on its own deck. */
export function targetOf(fight: Fight, actor: Combatant, chosenId: string | undefined): Combatant | undefined {
  const deck = vesselOf(fight, actor)
  const all = targetsOf(fight, actor)
  return (
    all.find(({ id }) => id === chosenId) ??
    nearestFoe(fight, deck) ??
    all.find((other) => vesselOf(fight, other).id !== deck.id)
  )
}

/** The creatures on its side, whom an officer can order, rally or heal. */
export function alliesOf(fight: Fight, one: Combatant): { id: string; name: string }[] {
  return named(fight).filter(
    ({ id }) => creatureOf(combatant(fight, id)) && isOurs(combatant(fight, id)) === isOurs(one),
  )
}
