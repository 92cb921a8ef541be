import { everyone } from '../../fights/encounters/fight'
import { Person } from '../../records/crew'
import { Fleet } from '../../records/fleets'
import { Owner } from '../../records/ledger'
import { Modification } from '../../records/modifications'
import { Port } from '../../records/ports'
import type { Ship } from '../../records/ships'
import { State } from '../../records/state'
import { chestOf } from '../../ships/ledger/accounts'
import { byId, copying } from './copy'
import { seenEncounter } from './encounters'
import { lastGameNight, toldNotes } from './history'
import { knownIn, UNKNOWN_OWNER, UNKNOWN_PORT, type Known } from './known'
import { knownDues, openAccounts } from './money'
import { knownChoices } from './packs'
import { knownShip, seenShip } from './ships'
import { knownVoyages } from './voyages'

/** What the players are shown besides what they know. */
export interface Seen {
  shipIds?: readonly string[]
  /** Each brings in the ships that are visible in it. */
  encounterIds?: readonly string[]
}

const copyState = copying(State, ['name', 'day', 'calendar', 'booksOff', 'houseRules'])
const copyFleet = copying(Fleet, ['id', 'name', 'colour'])
const copyOwner = copying(Owner, ['id', 'name', 'archived'])
const copyModification = copying(Modification, ['id', 'name', 'archived', 'text'])
const copyPort = copying(Port, ['id', 'name', 'archived', 'size', 'priceFactor', 'at'])
const copyPerson = copying(Person, [
  'id',
  'name',
  'archived',
  'level',
  'abilities',
  'proficiencies',
  'expertise',
  'wage',
  'isPlayerCharacter',
  'ac',
  'hp',
  'spellSlots',
  'hasOtherSource',
  'exhaustion',
  'failedSaves',
])

function shipsOf(state: State, known: Known, named: ReadonlySet<string>, inFights: ReadonlySet<string>): Ship[] {
  const accounts = openAccounts(state)
  return Object.values(state.ships).flatMap((ship) => {
    if (known.has(ship.id)) return knownShip(state, known, ship, accounts.get(chestOf(ship))!)
    return named.has(ship.id) || inFights.has(ship.id) ? seenShip(state, ship, inFights.has(ship.id)) : []
  })
}

/** The party's fleets, and those of the ships in view. A fleet's side shows only once one of its ships is known. */
function fleetsOf(state: State, ships: readonly Ship[]): Fleet[] {
  const seen = new Set(ships.map(({ fleetId }) => fleetId))
  const known = new Set(ships.flatMap(({ fleetId, revealed }) => (revealed ? [fleetId] : [])))
  return Object.values(state.fleets).flatMap((fleet) => {
    if (!fleet.archived && (fleet.side === 'party' || known.has(fleet.id)))
      return { ...copyFleet(fleet), side: fleet.side }
    return seen.has(fleet.id) ? { ...copyFleet(fleet), side: 'neutral' as const } : []
  })
}

/** A ship in it is known if `revealed` is true, and only seen if it is false. */
export function playersState(state: State, { shipIds = [], encounterIds = [] }: Seen = {}): State {
  const known = knownIn(state)
  const those = <Thing extends { id: string }>(things: Record<string, Thing>): Thing[] =>
    Object.values(things).filter(({ id }) => known.has(id))
  const encounters = encounterIds.map((id) => seenEncounter(state, known, state.encounters[id]!))
  const inFights = encounters.flatMap((encounter) =>
    everyone({ encounter }).flatMap(({ body }) => (body.kind === 'ship' ? [body.shipId] : [])),
  )
  const ships = shipsOf(state, known, new Set(shipIds), new Set(inFights))
  const unknownPort = copyPort({ ...UNKNOWN_PORT, archived: false, size: 'town', priceFactor: 1, at: null })
  const fitted = new Set(ships.flatMap(({ fittings }) => fittings.map(({ modificationId }) => modificationId)))
  return Object.freeze({
    ...copyState(state),
    ruleChoices: knownChoices(state.ruleChoices, fitted),
    dice: [],
    fleets: byId(fleetsOf(state, ships)),
    ships: byId(ships),
    // Marked as deleted, the stand-in is in no list of owners.
    owners: byId([...those(state.owners), { ...UNKNOWN_OWNER, archived: true }].map(copyOwner)),
    people: byId(those(state.people).map(copyPerson)),
    ports: byId([
      ...those(state.ports).map(copyPort),
      ...(ships.some(({ portId }) => portId === UNKNOWN_PORT.id) ? [unknownPort] : []),
    ]),
    modifications: byId(
      Object.values(state.modifications)
        .filter(({ id }) => fitted.has(id))
        .map(copyModification),
    ),
    ...knownDues(state, known),
    voyages: byId(knownVoyages(state, known)),
    encounters: byId(encounters),
    notes: byId(toldNotes(state, known)),
    gameNights: lastGameNight(state, known),
  })
}
