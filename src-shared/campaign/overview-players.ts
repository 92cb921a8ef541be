import { formatDay } from '../basics/calendar/calendar'
import { active } from '../basics/lookup'
import { duesOf } from '../company/ownership/dues-list'
import { combatant, everyone, fightOf, nameOf } from '../fights/encounters/fight'
import { rangeBetween } from '../fights/encounters/ranges'
import { flagshipOf, healthOf } from '../fights/encounters/standing'
import { isKnownCombatant } from '../papers/players/encounters'
import { UNKNOWN_PORT } from '../papers/players/known'
import type { PlayersView } from '../papers/players/view'
import type { Encounter } from '../records/encounters'
import type { Ship } from '../records/ships'
import type { State } from '../records/state'
import type { Voyage } from '../records/voyages'
import { milesMade, positionOn } from '../sea/voyages/route'
import { phaseOf, shipsNamed } from '../sea/voyages/voyages'
import { placeName } from '../sea/voyages/words'
import { fleetOf } from '../ships/fleets/fleets'
import { accountName } from '../ships/ledger/accounts'
import { shipOverview } from './overview'

function seenShip(state: State, ship: Ship): object {
  const { id, name, design, notes } = ship
  return { id, name, kind: design.name, fleet: fleetOf(state, ship)?.name ?? null, notes, revealed: false }
}

function sailedVoyage(state: State, voyage: Voyage): object {
  const { id, origin, days, sailed } = voyage
  return {
    id,
    status: phaseOf(state, voyage),
    ships: shipsNamed(state, voyage).map(({ name }) => name),
    from: placeName(state, origin),
    milesMade: milesMade(voyage),
    at: positionOn(voyage),
    days,
    log: Object.values(sailed).map(({ day, weather, miles, lines }) => ({ day, weather, miles, lines })),
  }
}

function openFight(state: State, encounter: Encounter): object {
  const fight = fightOf(state, encounter)
  const flagship = flagshipOf(fight)
  const { id, style, stage, round, turnId, weather } = encounter
  return {
    ...{ id, style, stage, round, weather },
    turn: turnId && nameOf(fight, combatant(fight, turnId)),
    combatants: everyone(fight).map((one) => ({
      ...{ id: one.id, name: nameOf(fight, one), heading: one.heading },
      range: flagship ? rangeBetween(fight, flagship, one) : null,
      ...(isKnownCombatant(fight, one) && {
        ...{ side: one.side, velocity: one.velocity, initiative: one.initiative },
        hp: healthOf(fight, one)?.hp ?? null,
        maxHp: healthOf(fight, one)?.max ?? null,
      }),
    })),
  }
}

/** What `show --players --json` prints. A key that the view has nothing for is left out, and not given a false value. */
export function playersOverview(view: PlayersView): object {
  const { state, balances, ledger } = view
  const holderName = (id: string | null): string | null => (id === null ? null : accountName(state, id))
  const ships = active(state.ships)
  const ports = active(state.ports).filter(({ id }) => id !== UNKNOWN_PORT.id)
  const hasKnownSide = ({ id, side }: State['fleets'][string]): boolean =>
    side === 'party' || ships.some(({ fleetId, revealed }) => fleetId === id && revealed)
  return {
    name: state.name,
    day: state.day,
    date: formatDay(state.calendar, state.day),
    fleets: active(state.fleets).map((fleet) => {
      const { id, name, colour, side } = fleet
      return { id, name, colour, ...(hasKnownSide(fleet) && { side }) }
    }),
    ports: ports.map(({ id, name, size, priceFactor, at }) => ({ id, name, size, priceFactor, at })),
    ships: ships.map((ship) => (ship.revealed ? shipOverview(view, ship) : seenShip(state, ship))),
    voyages: active(state.voyages).map((voyage) => sailedVoyage(state, voyage)),
    encounters: active(state.encounters).map((encounter) => openFight(state, encounter)),
    accounts: active(state.owners).map(({ id, name }) => ({ id, name, balance: balances.get(id) ?? 0 })),
    dues: duesOf(state),
    notes: Object.values(state.notes).map(({ text, shipId }) => ({ text, ship: holderName(shipId) })),
    ledger: ledger.map(({ logId: _none, ...entry }) => ({
      ...entry,
      from: holderName(entry.from),
      to: holderName(entry.to),
    })),
  }
}
