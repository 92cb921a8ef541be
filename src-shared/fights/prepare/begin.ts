import { freeName, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { say } from '../../basics/text/say'
import type { Person } from '../../records/crew'
import { Creature, planOf, type Combatant, type Style } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { isFollowed, requireOn, type Rules } from '../../rulebooks/rules'
import { requireFree } from '../../sea/doing/busy'
import { peopleAboard } from '../../ships/crew/skills'
import { moveTo } from '../../ships/ports/ports'
import { USUAL_AC } from '../encounters/armour'
import { combatant, creatureOf, everyone, named, shipOf, type Play } from '../encounters/fight'
import { absence, isVessel } from '../encounters/standing'
import { takeFullSpeed } from '../helm/speed'
import { enlist, takeStock } from '../turns/roster'

export function requireStyle({ rules }: Pick<Play, 'rules'>, style: Style): void {
  requireOn(rules, style === 'velocity' ? 'velocity-fights' : 'component-fights', `The ${style} style`)
}

export function usualStyle(rules: Rules): Style {
  return isFollowed(rules, 'velocity-fights') ? 'velocity' : 'component'
}

export function newCreature(kind: Creature['kind'], name: string, person?: Person): Creature {
  return Creature.parse({
    kind,
    name,
    ac: kind === 'monster' ? USUAL_AC : null,
    hp: person?.hp || null,
    abilities: person && { ...person.abilities },
    personId: person?.id ?? null,
  })
}

/** A ship can be in only one fight, and she leaves port for it. */
function putToSea(play: Play, one: Combatant, ship: Ship): void {
  requireFree(play.state, ship, play.encounter)
  delete ship.formerPortId
  if (ship.portId === null) return
  one.fromPortId = ship.portId
  play.table.note(say`${ship} ${moveTo(play.state, ship, null)}.`)
}

/** She leaves port if she was in one, and the player characters aboard her join the turn order. */
export function joinBattle(play: Play, one: Combatant): Combatant[] {
  const ship = shipOf(play, one)
  takeStock(play, one)
  if (!ship || ship.archived) return []
  putToSea(play, one, ship)
  const present = new Set(everyone(play).map((other) => creatureOf(other)?.personId))
  return peopleAboard(play.state, ship)
    .filter(({ id, isPlayerCharacter }) => isPlayerCharacter && !present.has(id))
    .map((person) =>
      enlist(
        play,
        { ...newCreature('character', freeName(named(play), person.name), person), aboardId: one.id },
        one.side,
      ),
    )
}

export function begin(play: Play): void {
  const { encounter } = play
  if (encounter.stage !== 'prepared') refuse(`${encounter.name} has already begun.`)
  requireStyle(play, encounter.style)
  if (!everyone(play).some((one) => isVessel(one) && !absence(play, one)))
    refuse(`Nobody is in ${encounter.name} yet. Add a ship first.`)
  encounter.prepared = planOf(plain(encounter))
  for (const one of everyone(play)) {
    joinBattle(play, combatant(play, one.id))
    takeFullSpeed(play, one)
  }
  Object.assign(encounter, { stage: 'sighting', round: 1 })
}

/** For an encounter that had ended or was deleted. Its ships may have gone elsewhere since. */
export function resume(play: Play): void {
  for (const { id, body } of everyone(play)) {
    const ship = body.kind === 'ship' ? play.state.ships[body.shipId]! : null
    if (ship && !ship.archived) putToSea(play, combatant(play, id), ship)
  }
}
