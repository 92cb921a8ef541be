import { name, reference } from '../../basics/fields'
import { active, claimName, find, plain } from '../../basics/lookup'
import { quoted } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import { Combatant, Encounter, planOf } from '../../records/encounters'
import { newId, type State } from '../../records/state'
import type { Ship } from '../../records/ships'
import { creatureOf } from '../encounters/fight'

const isAfloat = (ship: Ship | undefined): boolean =>
  ship !== undefined && !ship.archived && !ship.destroyed && ship.fate !== 'lost'

/** An encounter that began in an older release has no plan, so what the fight did is taken off by hand. */
function rested(one: Combatant): Combatant {
  const {
    id,
    body,
    side,
    intent,
    yieldsAt,
    yieldsWhenBoarded,
    notes,
    colours,
    x,
    y,
    heading,
    speed,
    gunners,
    marines,
  } = one
  const terms = {
    id,
    side,
    intent,
    yieldsAt,
    yieldsWhenBoarded,
    notes,
    colours,
    x,
    y,
    heading,
    speed,
    gunners,
    marines,
  }
  const whole =
    body.kind === 'stranger'
      ? { ...body, ship: { ...body.ship, damage: {}, destroyed: false, fate: null, sinksIn: undefined } }
      : 'damage' in body
        ? { ...body, damage: 0 }
        : body
  return Combatant.parse({
    ...terms,
    body: whole,
    isWaiting: one.isWaiting,
    startsAtFullSpeed: 'ship' in body || 'shipId' in body,
  })
}

/** Whoever has since left the campaign is left out, along with those aboard a ship that has. */
function stillHere(state: State, all: Combatant[]): Combatant[] {
  const present = all.filter(({ body }) => {
    if (body.kind === 'ship') return isAfloat(state.ships[body.shipId])
    return (
      body.kind !== 'barrel' &&
      (!('personId' in body) || body.personId === null || state.people[body.personId]?.archived === false)
    )
  })
  const ids = new Set([null, ...present.map(({ id }) => id)])
  return present.filter((one) => ids.has(creatureOf(one)?.aboardId ?? null))
}

export const copyEncounter = rule(
  {
    encounter: reference.describe('The encounter to copy. It may be closed.'),
    name: name.describe('The name of the copy.'),
  },
  (state, command, table) => {
    const source = plain(find(state.encounters, command.encounter, 'encounter'))
    const { combatants, ...setting } = source.prepared ?? planOf(source)
    const isWorn = source.prepared === null && source.stage !== 'prepared'
    const all = Object.values(combatants).map((one) => (isWorn ? rested(one) : Combatant.parse(one)))
    const kept = stillHere(plain(state), all)
    const ids = new Map(kept.map(({ id }) => [id, newId(state, 'combatant')]))
    for (const one of kept) {
      const { body } = one
      one.id = ids.get(one.id)!
      if (body.kind === 'stranger') body.ship.id = newId(state, 'ship')
      if ('aboardId' in body && body.aboardId !== null) body.aboardId = ids.get(body.aboardId)!
    }
    const id = newId(state, 'encounter')
    state.encounters[id] = Encounter.parse({
      ...{ ...setting, id, name: claimName(active(plain(state.encounters)), command.name, 'encounter') },
      combatants: Object.fromEntries(kept.map((one) => [one.id, one])),
    })
    if (kept.length < all.length)
      table.note('Ships and people that are lost or deleted were left out, with anyone aboard.')
    if (isWorn && source.stage === 'closed')
      table.note('It was closed before copies were kept, so add its ships and creatures again.')
    table.log(`Copied the encounter ${quoted(source.name)} as ${quoted(command.name)}.`)
  },
)
