import { active } from '../../basics/lookup'
import { creatureOf, everyone, fightOf, shipOf, vesselOf, type Fight } from '../../fights/encounters/fight'
import { isOurs } from '../../fights/encounters/standing'
import { isSeenByParty } from '../../fights/encounters/surroundings'
import { Combatant, Creature, Encounter, isUnderWay } from '../../records/encounters'
import type { State } from '../../records/state'
import { byId, copying } from './copy'
import { ifKnown, knownIn, type Known } from './known'
import { knownShip, seenShip } from './ships'

const copyEncounter = copying(Encounter, [
  'id',
  'style',
  'stage',
  'hasMap',
  'weather',
  'visibility',
  'roughSeas',
  'pilotDc',
  'hasCover',
  'depth',
  'bottom',
  'setting',
  'round',
])

const SEEN = ['id', 'x', 'y', 'heading', 'isWaiting', 'exit'] as const
const copySeen = copying(Combatant, SEEN)
const copyKnown = copying(Combatant, [...SEEN, 'side', 'velocity', 'speed', 'aground', 'initiative'])

const SEEN_CREATURE = ['kind', 'name', 'size', 'aboardId'] as const
const copySeenCreature = copying(Creature, SEEN_CREATURE)
const copyOwnCreature = copying(Creature, [...SEEN_CREATURE, 'ac', 'hp', 'damage'])

/** Whether the players know its stats. A ship met in passing has no fleet to say, so her side says. */
export function isKnownCombatant({ state }: Fight, one: Combatant): boolean {
  const { body } = one
  if (body.kind === 'ship') return knownIn(state).has(body.shipId)
  return (body.kind === 'stranger' ? body.ship.revealed : null) ?? isOurs(one)
}

/** Those on the other side's decks are not told apart until the fight has begun, and a secret person never is. */
function isVisible(fight: Fight, known: Known, one: Combatant): boolean {
  if (one.body.kind === 'barrel' || shipOf(fight, one)?.archived) return false
  if (!isSeenByParty(fight, one) || !isSeenByParty(fight, vesselOf(fight, one))) return false
  const creature = creatureOf(one)
  if (creature?.kind !== 'character') return true
  if (shipOf(fight, vesselOf(fight, one))?.archived) return false
  if (creature.personId !== null && !known.has(creature.personId)) return false
  return isOurs(one) || fight.encounter.round > 0
}

function bodyOf(fight: Fight, known: Known, one: Combatant): Combatant['body'] {
  const [ship, isShown] = [shipOf(fight, one), isKnownCombatant(fight, one)]
  if (!ship) {
    const creature = creatureOf(one)!
    return isShown
      ? { ...copyOwnCreature(creature), personId: ifKnown(known, creature.personId) }
      : copySeenCreature(creature)
  }
  if (one.body.kind === 'ship') return { kind: 'ship', shipId: ship.id }
  const copy = isShown ? knownShip(fight.state, known, ship, ship.id) : seenShip(fight.state, ship, true)
  return { kind: 'stranger', ship: copy, chest: 0 }
}

export function seenEncounter(state: State, known: Known, encounter: Encounter): Encounter {
  const fight = fightOf(state, encounter)
  const visible = everyone(fight).filter((one) => isVisible(fight, known, one))
  const combatants = byId(
    visible.map((one): Combatant => {
      const body = bodyOf(fight, known, one)
      if (isKnownCombatant(fight, one)) return { ...copyKnown(one), body }
      // Whether she is an enemy is for the players to find out.
      return { ...copySeen(one), body, side: isOurs(one) ? one.side : 'neutral' }
    }),
  )
  const isHere = (id: string | null): boolean => id !== null && Object.hasOwn(combatants, id)
  return {
    ...copyEncounter(encounter),
    // The GM's name for it often tells what is coming.
    name: 'An encounter at sea',
    combatants,
    effects: encounter.effects
      .filter(({ onId }) => isHere(onId) && isKnownCombatant(fight, encounter.combatants[onId]!))
      .map(({ kind, onId, feet, partId }) => ({ kind, onId, feet, partId })),
    order: encounter.order.filter(isHere),
    turnId: isHere(encounter.turnId) ? encounter.turnId : null,
  }
}

/** The encounters under way in which the players have someone on their side. */
export function openFights(state: State): string[] {
  return active(state.encounters)
    .filter(isUnderWay)
    .map((encounter) => fightOf(state, encounter))
    .filter((fight) => everyone(fight).some((one) => isOurs(one) && isKnownCombatant(fight, one)))
    .map(({ encounter }) => encounter.id)
}
