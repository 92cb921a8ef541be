import * as z from 'zod'
import { name, oneOf, reference } from '../../basics/fields'
import { active, freeName, match, plain, type Named } from '../../basics/lookup'
import { gp } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { counted, listed } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Facing } from '../../records/designs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { REPAIR_MATERIAL } from '../../rulebooks/items'
import { itemsOnOffer } from '../../ships/cargo/catalogue'
import { stow } from '../../ships/cargo/hold'
import { roomFor } from '../../ships/cargo/load'
import { newPerson } from '../../ships/crew/keep-person'
import { withinRange } from '../../ships/crew/quality'
import { designsOnOffer, findDesign } from '../../ships/designs/designs'
import { makeFleet } from '../../ships/fleets/fleets'
import { earn } from '../../ships/ledger/accounts'
import { findPort } from '../../ships/ports/ports'
import { isKnown } from '../../ships/ship/reveal'
import { accountHolders, launchShip } from '../../ships/ship/ships'
import { componentsOf, newWeapon, setComponents, weaponsOnOffer } from '../../ships/weapons/arms'
import { CALLING_IDS, CALLINGS, CAPTAINS, type Calling } from './callings'

const SHOTS_EACH = 10

interface Lots {
  between(range: readonly [number, number]): number
  oneOf<T>(things: readonly T[]): T
}

function lotsAt(table: Table): Lots {
  const between: Lots['between'] = ([lowest, highest]) =>
    lowest -
    1 +
    table.roll({
      name: 'prep',
      dice: `1d${Math.min(1000, highest - lowest + 1)}`,
      purpose: 'Making a random ship',
      isQuiet: true,
    })
  return { between, oneOf: (things) => things[between([0, things.length - 1])]! }
}

/** Sums of money are drawn in tens, which keeps them within a die. */
const gold = (lots: Lots, [lowest, highest]: readonly [number, number]): number =>
  gp(10 * lots.between([lowest / 10, highest / 10]))

/** Draws again a few times rather than number a name. */
function freshName(words: readonly string[][], taken: readonly Named[], lots: Lots): string {
  for (let draws = 1; ; draws++) {
    const name = words.map(lots.oneOf).join(' ')
    if (draws === 20 || !match(taken, name)) return freeName(taken, name)
  }
}

function man(state: State, ship: Ship, calling: Calling, lots: Lots, table: Table): void {
  const within = (score: 'quality' | 'morale'): number => withinRange(lots.between(calling[score]), score, table.rules)
  const berths = (ship.design.crew ?? 0) + (ship.design.passengers ?? 0)
  const hands = Math.min(berths, Math.ceil(((ship.design.crew ?? 0) * lots.between(calling.percentOfCrew)) / 100))
  const captain = newPerson(state, freshName(CAPTAINS, active(plain(state.people)), lots), isKnown(state, ship))
  captain.level = lots.between(calling.captainLevel)
  captain.proficiencies = ['water vehicles', "navigator's tools", lots.oneOf(['intimidation', 'persuasion'])]
  for (const ability of ['dex', 'int', 'wis', 'cha'] as const) captain.abilities[ability] = lots.between([10, 16])
  Object.assign(ship.crew, { hands, quality: within('quality'), morale: within('morale'), stockOfficers: true })
  ship.crew.berths.push({ personId: captain.id, roles: ['captain'] })
}

/** Guns take at most half her hold. Returns the shot that they fire, a name for each gun. */
function arm(state: State, ship: Ship, calling: Calling, lots: Lots, table: Table): string[] {
  const offered = weaponsOnOffer(table.rules)
  const shot: string[] = []
  if (table.rules.inUse.noGunpowder)
    setComponents(
      ship,
      componentsOf(ship).filter(({ attack }) => !table.rules.weapons[attack?.weaponId ?? '']?.needsPowder),
    )
  let room = roomFor(ship, 1) / 2
  const mount = (choices: string[], facings: Facing[], times: number): void => {
    const row = choices.flatMap((id) =>
      offered.filter((weapon) => weapon.id === id && weapon.lb * facings.length <= room),
    )[0]
    for (let done = 0; row && done < times && row.lb * facings.length <= room; done++) {
      room -= row.lb * facings.length
      setComponents(ship, [...componentsOf(ship), ...facings.map((facing) => newWeapon(state, row, facing, 0))])
      if (row.shot) shot.push(...facings.map(() => row.shot!.ball))
    }
  }
  mount(['swivel-gun'], ['all-round'], lots.between(calling.swivels))
  mount(
    calling.broadside.weapons,
    ['port', 'starboard'],
    Math.round((lots.between(calling.broadside.pairs) * Math.min(200, ship.design.length ?? 50)) / 50),
  )
  return shot
}

function lade(state: State, ship: Ship, calling: Calling, shot: string[], lots: Lots, table: Table): void {
  const offered = itemsOnOffer(state, table.rules)
  const load = (itemId: string, wanted: (price: number) => number, shareOfRoom: number): void => {
    const item = offered.find(({ id }) => id === itemId)
    const quantity = item && Math.floor(Math.min(wanted(Math.max(1, item.price)), roomFor(ship, item.lb) * shareOfRoom))
    if (quantity && quantity > 0) stow(ship, { itemId, name: item.name, lb: item.lb, quantity, cost: 0 })
  }
  for (const ball of new Set(shot)) load(ball, () => SHOTS_EACH * shot.filter((one) => one === ball).length, 0.3)
  load('gunpowder-keg', () => shot.length, 0.3)
  load(REPAIR_MATERIAL, () => lots.between(calling.materials), 0.3)
  for (let lot = lots.between(calling.lots); lot > 0; lot--)
    load(lots.oneOf(calling.goods), (price) => gold(lots, calling.lotWorth) / price, 0.5)
  earn(ship, table, gold(lots, calling.chest), 'opening balance', 'Starting money in her chest')
}

export const rollShips = rule(
  {
    kind: oneOf(CALLING_IDS).describe('The kind of ship.'),
    count: z.int().min(1).max(50).default(1).describe('How many.'),
    design: reference
      .optional()
      .describe('The design of them all. Left out, each gets a random design that suits the kind.'),
    fleet: name.nullish().describe('The fleet that they join. It is added if it does not exist.'),
    port: reference.nullish().describe('The port that they are in. Left out, they are at sea.'),
  },
  (state, command, table) => {
    const calling = CALLINGS[command.kind]
    const lots = lotsAt(table)
    const designs = command.design
      ? [findDesign(state, table.rules, command.design)]
      : designsOnOffer(state, table.rules).flatMap(({ isOwn, design }) =>
          !isOwn && calling.designs.includes(design.silhouette) ? [design] : [],
        )
    if (designs.length === 0) refuse('The rulebooks with designs are off. Turn one on, or choose a design of your own.')
    const fleet = command.fleet
      ? (match(active(state.fleets), command.fleet) ?? makeFleet(state, { name: command.fleet, side: calling.side }))
      : null
    const portId = command.port ? findPort(state, command.port).id : null

    const ships = Array.from({ length: command.count }, () => {
      const ship = launchShip(
        state,
        freshName(calling.names, accountHolders(state), lots),
        lots.oneOf(designs),
        table.rules,
      )
      Object.assign(ship, { fleetId: fleet?.id ?? null, portId, calling: command.kind })
      man(state, ship, calling, lots, table)
      lade(state, ship, calling, arm(state, ship, calling, lots, table), lots, table)
      table.note(
        `${ship.name}: ${ship.design.name}, with ${counted(ship.crew.hands, 'sailor')}, carrying ${listed(ship.stores.map((lot) => lot.name)) || 'nothing'}.`,
      )
      return ship.name
    })
    table.log(
      `Added ${ships.length === 1 ? `the random ${command.kind} ship ${ships[0]}` : counted(ships.length, `random ${command.kind} ship`)}.`,
    )
  },
)
