import { joined, reasons } from '../../basics/dice/edges'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import type { Combatant, Creature } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { isMoreLethal } from '../../rulebooks/rules'
import { dropPerson } from '../../ships/crew/more-lethal'
import { isDead } from '../../ships/crew/people'
import { afterDefences, dealDamage, type Hit } from '../../ships/ship/damage'
import { hasCrashed } from '../../ships/ship/falling'
import { hullOf, partsOf, type Part } from '../../ships/ship/parts'
import { struckShip, type Struck } from '../collisions/struck'
import { USUAL_AC } from './armour'
import { effectsOn, endEffect, spendTerror } from './effects'
import { creatureOf, nameOf, shipOf, type Play } from './fight'
import { works } from './fitness'
import { isRestrained } from './lashings'
import { runWithin } from './order-rule'
import { healthOf } from './standing'
import { creatureSave } from '../creatures/stats'

/** Under More Lethal, dropping to 0 HP gives one of the campaign's people a level of exhaustion. */
function fall({ state, table, rules }: Play, { personId }: Creature): void {
  const person = personId === null ? null : state.people[personId]!
  if (person && isMoreLethal(rules) && !person.archived && !isDead(person))
    runWithin({ state, table: { ...table, log: table.note } }, dropPerson, { person: person.id })
}

/** Returns the damage that got through. A ship takes it on her hull unless a part is given. */
export function hurt(play: Play, one: Combatant, part: Part | null, hit: Hit): number {
  const ship = shipOf(play, one)
  if (ship) return dealDamage(ship, part ?? hullOf(ship), hit, play.table)
  const creature = creatureOf(one) ?? refuse(`${nameOf(play, one)} has no hit points. Remove it instead.`)
  const amount = afterDefences(creature, hit, play.table, creature.name)
  const before = healthOf(play, one)
  if (!before) return amount
  creature.damage = Math.min(before.max, creature.damage + amount)
  play.table.note(
    `${creature.name}: ${figure(before.hp)} − ${figure(amount)} leaves ${figure(before.max - creature.damage)} of ${figure(before.max)} HP.`,
  )
  if (before.hp > 0 && creature.damage === before.max) fall(play, creature)
  return amount
}

/** Returns the HP really restored; all of it where a player keeps the count. */
export function healCreature(one: Combatant, hp: number): number {
  const creature = creatureOf(one)!
  const restored = creature.hp === null ? hp : Math.min(hp, creature.damage)
  creature.damage = Math.max(0, creature.damage - hp)
  return restored
}

/** " She is sinking.", to end a line of the log with; empty while it can fight on. */
export function fallWords(play: Play, one: Combatant): string {
  const ship = shipOf(play, one)
  if (healthOf(play, one)?.hp !== 0) return ship && hasCrashed(ship) ? ` ${ship.name} has crashed.` : ''
  const fate = ship
    ? ship.destroyed
      ? 'destroyed'
      : (ship.fate ?? 'wrecked')
    : one.body.kind === 'monster'
      ? 'slain'
      : 'down'
  return ` ${nameOf(play, one)} is ${fate}.`
}

/** A ship or a creature as the target of a crash, a ram or a blast. */
export function struckOf(play: Play, one: Combatant): Struck {
  const ship = shipOf(play, one)
  const name = nameOf(play, one)
  const isHeld = isRestrained(play, one)
  const creature = creatureOf(one)
  const struck = ship
    ? struckShip(play.state, ship, play.table)
    : {
        name,
        size: creature?.size ?? 'Tiny',
        ac: creature?.ac ?? USUAL_AC,
        dexterity: creature ? creatureSave(creature, 'dex') : 0,
        hampered: null,
        ship,
      }
  const isStill =
    one.aground === 'stuck' || (ship !== null && play.encounter.style === 'velocity' && one.velocity === 0)
  return {
    ...struck,
    hampered: struck.hampered ?? (isHeld ? `${name} is boarded` : isStill ? `${name} is not moving` : null),
    get saveReasons() {
      return joined(reasons([], [isHeld && 'restrained']), spendTerror(play, one))
    },
    take: (amount) => hurt(play, one, null, { amount, type: 'bludgeoning' }),
  }
}

/** Deals fire damage at the start of her turn. */
export function burn(play: Play, one: Combatant, ship: Ship): void {
  for (const { kind, partId } of effectsOn(play, one)) {
    if (kind !== 'burning') continue
    const part = partsOf(ship).find(({ id }) => id === partId)
    if (!part || !works(ship, part) || ship.fate === 'lost') {
      endEffect(play, one, 'burning', partId)
      continue
    }
    const dice = play.rules.encounters.gunnery.fire
    const amount = Math.max(0, play.table.roll({ name: 'fire', dice, purpose: 'Fire', isQuiet: true }))
    play.table.note(`${ship.name}'s ${part.name} is on fire: ${dice} is ${amount}.`)
    hurt(play, one, part, { amount, type: 'fire', bypassThreshold: true })
  }
}
