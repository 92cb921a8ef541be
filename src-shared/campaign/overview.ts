import { formatDay } from '../basics/calendar/calendar'
import { active } from '../basics/lookup'
import { duesOf } from '../company/ownership/dues-list'
import { worthOf } from '../company/ownership/worth'
import { encountersOverview } from '../fights/encounters/overview'
import type { Campaign } from '../records/campaign'
import type { Ship } from '../records/ships'
import { rulesOf } from '../rulebooks/rules'
import { voyageOverview } from '../sea/voyages/overview'
import { qualityNow } from '../ships/crew/quality'
import { dailyUpkeep } from '../ships/crew/upkeep'
import { fleetOf } from '../ships/fleets/fleets'
import { accountName, chestBalance } from '../ships/ledger/accounts'
import { portOf } from '../ships/ports/ports'
import { isWrecked } from '../ships/ship/damage'
import { figuresOf, type PartFigures } from '../ships/ship/figures'
import { isKnown } from '../ships/ship/reveal'

function component({ id, name, kind, ac, hp, maxHp, threshold, speed, attack }: PartFigures): object {
  return {
    ...{ id, name, kind, ac, hp, maxHp },
    ...(threshold !== null && { threshold }),
    ...(speed && { speed: speed.now, speedIntoWind: speed.intoWind, speedWithWind: speed.withWind }),
    ...(attack && { damage: attack.damage, damageType: attack.damageType, toHit: attack.toHit }),
  }
}

export function shipOverview({ state, balances }: Campaign, ship: Ship): object {
  const { condition, parts, pace, cargo, manning } = figuresOf(ship, rulesOf(state))
  const { hands, passengers, morale, berths, effects, isMutinous } = ship.crew
  return {
    id: ship.id,
    name: ship.name,
    design: ship.design.name,
    fleet: fleetOf(state, ship)?.name ?? null,
    port: portOf(state, ship)?.name ?? null,
    chest: chestBalance(balances, ship),
    worth: worthOf(state, balances, ship).total,
    prisoners: ship.prisoners,
    condition,
    wrecked: isWrecked(ship),
    destroyed: ship.destroyed,
    fate: ship.fate,
    pace: { mph: pace?.mph ?? null, milesPerDay: pace?.milesPerDay ?? null },
    actions: manning.actions,
    cargo: { capacity: cargo.capacity, used: cargo.used },
    crew: {
      count: hands,
      aboard: manning.aboard,
      passengers,
      quality: qualityNow(ship, rulesOf(state)).score,
      morale,
      shortHanded: manning.isShortHanded,
      mutiny: isMutinous,
      effects,
      upkeep: dailyUpkeep(state, ship, rulesOf(state)),
    },
    service: ship.service,
    management: ship.management,
    people: berths.map(({ personId, roles }) => ({ id: personId, name: state.people[personId]!.name, roles })),
    stores: ship.stores.map(({ itemId, name, quantity }) => ({ id: itemId, name, quantity })),
    owners: ship.holdings.map(({ ownerId, shares }) => ({ id: ownerId, name: accountName(state, ownerId), shares })),
    modifications: ship.fittings.map(({ id, name }) => ({ id, name })),
    components: parts.map(component),
    notes: ship.notes,
    revealed: isKnown(state, ship),
  }
}

/** The campaign with names for ids and its derived figures as they stand: what `show --json` prints. */
export function overview(campaign: Campaign): object {
  const { id, revision, state, balances, ledger } = campaign
  const nameOf = (account: string | null): string | null => (account === null ? null : accountName(state, account))
  return {
    id,
    name: state.name,
    revision,
    day: state.day,
    date: formatDay(state.calendar, state.day),
    fleets: active(state.fleets).map(({ id, name, colour, side }) => ({ id, name, colour, side })),
    ports: active(state.ports).map(({ id, name, size, priceFactor, at }) => ({ id, name, size, priceFactor, at })),
    designs: active(state.designs).map(({ id, name, source }) => ({ id, name, source })),
    ships: active(state.ships).map((one) => shipOverview(campaign, one)),
    voyages: active(state.voyages).map((voyage) => voyageOverview(state, voyage)),
    encounters: encountersOverview(state),
    creatures: active(state.creatures).map(({ archived: _archived, ...creature }) => creature),
    accounts: active(state.owners).map(({ id, name }) => ({ id, name, balance: balances.get(id) ?? 0 })),
    dues: duesOf(state),
    ledger: ledger.map((entry) => ({ ...entry, from: nameOf(entry.from), to: nameOf(entry.to) })),
  }
}
