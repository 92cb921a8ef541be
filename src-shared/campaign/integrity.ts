import { encounterFaults, touchedPart } from '../encounters/faults'
import { balancesOf } from '../ledger/balances'
import { allSettings } from '../house-rules/settings'
import { picturesIn } from '../pictures/pictures'
import { partsOf } from '../ships/parts'
import type { Ship } from '../ships/schema'
import { figure, folded, quoted } from '../text/words'
import type { Voyage } from '../voyages/schema'
import { SavedCampaign } from './campaign'
import type { Change } from './change'
import { checked } from './faults'
import { active, type Named } from './lookup'
import { refuse } from './refusal'
import { checkedShape } from './shape'
import { State } from './state'

/** Each invariant yields what breaks it: the place in the file, and what is wrong there. */
type Faults = Generator<[place: string, fault: string]>

/** The parts of the state that keep things by id. */
export const KINDS = [
  'fleets',
  'ships',
  'ports',
  'people',
  'owners',
  'promises',
  'loans',
  'recurring',
  'designs',
  'modifications',
  'items',
  'seaEvents',
  'hazards',
  'voyages',
  'encounters',
  'notes',
] as const

function* mustExist(things: object, id: string | null, noun: string, place: string): Faults {
  if (id !== null && !Object.hasOwn(things, id)) yield [place, `names ${quoted(id)}, but there is no such ${noun}`]
}

function* eachOnce(things: object, ids: string[], noun: string, place: string): Faults {
  for (const id of ids) yield* mustExist(things, id, noun, place)
  if (new Set(ids).size < ids.length) yield [place, `lists one ${noun} twice`]
}

/** An id that is filed wrongly, shared, or yet to be given out would let one thing overwrite another. */
function* idFaults(state: State): Faults {
  for (const kind of KINDS) {
    for (const [key, { id }] of Object.entries(state[kind])) {
      if (id !== key) yield [`state.${kind}.${key}.id`, `must be ${quoted(key)}, not ${quoted(id)}`]
      if (Number(/-(\d+)$/.exec(id)?.[1]) >= state.nextId) yield ['state.nextId', `must be past ${quoted(id)}`]
      if (kind === 'owners' && Object.hasOwn(state.ships, id)) yield [`state.owners.${id}`, "has a ship's id"]
    }
  }
}

/** Commands go by name, and would silently take the first of two. */
function* nameFaults({ ships, owners, ports, fleets, people }: State): Faults {
  const groups: Record<string, Named>[] = [{ ...ships, ...owners }, ports, fleets, people]
  for (const group of groups) {
    const holders = new Map<string, string>()
    for (const { id, name } of active(group)) {
      const other = holders.get(folded(name))
      if (other) yield [id, `has the name ${quoted(name)}, and so has ${quoted(other)}`]
      holders.set(folded(name), id)
    }
  }
}

function* houseRuleFaults({ houseRules }: State): Faults {
  for (const [path, value] of Object.entries(houseRules)) {
    const setting = allSettings().find((one) => one.path === path)
    if (!setting) yield ['state.houseRules', `names ${quoted(path)}, but there is no such rule`]
    else if (!setting.values.safeParse(value).success)
      yield ['state.houseRules', `gives ${quoted(path)} the wrong kind of value`]
  }
}

function* shipFaults(state: State, ship: Ship): Faults {
  const place = `state.ships.${ship.id}`
  const owners = ship.holdings.map((holding) => holding.ownerId)
  const aboard = ship.crew.berths.map((berth) => berth.personId)
  yield* mustExist(state.fleets, ship.fleetId, 'fleet', `${place}.fleetId`)
  yield* mustExist(state.ports, ship.portId, 'port', `${place}.portId`)
  yield* mustExist(state.ships, ship.carrierId, 'ship', `${place}.carrierId`)
  for (const { byId } of [...ship.repairJobs, ...ship.builds])
    yield* mustExist(state.people, byId, 'person', `${place}, in a job,`)
  yield* eachOnce(state.owners, owners, 'owner', `${place}.holdings`)
  for (const { ownerId } of ship.title.flatMap((deed) => deed.shares))
    yield* mustExist(state.owners, ownerId, 'owner', `${place}.title`)
  yield* mustExist(state.ships, ship.chestId, 'ship', `${place}.chestId`)
  if (ship.chestId !== null && state.ships[ship.chestId]?.chestId)
    yield [`${place}.chestId`, 'names a ship that has no chest of her own']
  yield* eachOnce(state.people, aboard, 'person', `${place}.crew.berths`)
  for (const [id, damage] of Object.entries(ship.damage)) {
    const hp = partsOf(ship).find((part) => part.id === id && !part.sharesHull)?.hp
    if (hp == null) yield [`${place}.damage`, `names ${quoted(id)}, but ${ship.name} has no such component with HP`]
    else if (damage > hp) yield [`${place}.damage.${id}`, `is ${figure(damage)}, more than its ${figure(hp)} HP`]
  }
}

function* dueFaults(state: State): Faults {
  for (const kind of ['promises', 'loans', 'recurring'] as const) {
    for (const due of Object.values<State[typeof kind][string]>(state[kind])) {
      const place = `state.${kind}.${due.id}`
      for (const id of [due.from, due.to])
        if (!Object.hasOwn(state.ships, id ?? '')) yield* mustExist(state.owners, id, 'ship or owner', place)
      if ('nextPort' in due) yield* mustExist(state.ships, due.nextPort?.shipId ?? null, 'ship', `${place}.nextPort`)
    }
  }
}

function* voyageFaults(state: State, voyage: Voyage): Faults {
  const place = `state.voyages.${voyage.id}`
  const { members, origin, route, leg, milesIn, stage } = voyage
  yield* eachOnce(
    state.ships,
    members.map(({ shipId }) => shipId),
    'ship',
    `${place}.members`,
  )
  for (const { portId } of [origin, ...route]) yield* mustExist(state.ports, portId, 'port', `${place}.route`)
  for (const { hazard } of route) yield* mustExist(state.hazards, hazard?.kind ?? null, 'hazard', `${place}.route`)
  for (const { pin } of [...route, ...Object.values(voyage.prepared)])
    yield* mustExist(state.encounters, pin?.encounterId ?? null, 'encounter', `${place}, in a pin,`)
  const last = stage === 'arrived' ? route.length : route.length - 1
  if (leg > last || milesIn > (route[leg]?.miles ?? 0)) yield [`${place}.leg`, 'puts her past the end of her route']
}

/** Given the only ships that have changed, it trusts the ids and the other ships. */
function* stateFaults(state: State, only?: readonly Ship[]): Faults {
  if (!only) yield* idFaults(state)
  if (!only) yield* nameFaults(state)
  yield* houseRuleFaults(state)
  yield* dueFaults(state)
  for (const voyage of Object.values(state.voyages)) yield* voyageFaults(state, voyage)
  yield* encounterFaults(state)
  for (const ship of only ?? Object.values(state.ships)) yield* shipFaults(state, ship)
  for (const { id, shipId } of Object.values(state.notes))
    yield* mustExist(state.ships, shipId, 'ship', `state.notes.${id}.shipId`)
  if (state.calendar.start.month > state.calendar.months.length) yield ['state.calendar.start.month', 'is no month']
  // From this state the generator gives zero for ever.
  if (state.dice.every((word) => word === 0)) yield ['state.dice', 'cannot be all zeros']
}

/** New rows are numbered by their place, so a gap would give two rows one id. */
function* numberingFaults(rows: { id: number }[], name: string): Faults {
  const place = rows.findIndex(({ id }, place) => id !== place + 1)
  if (place >= 0) yield [`${name}.${place}.id`, `must be ${place + 1}, not ${rows[place]!.id}: rows count up from 1`]
}

function* campaignFaults({ state, ledger, log, pictures }: SavedCampaign): Faults {
  yield* stateFaults(state)
  for (const hash of picturesIn(state)) yield* mustExist(pictures, hash, 'picture', 'state')
  yield* numberingFaults(ledger, 'ledger')
  yield* numberingFaults(log, 'log')
  const accounts = { ...state.ships, ...state.owners }
  for (const [id, balance] of balancesOf(ledger)) {
    const place = Object.hasOwn(accounts, id) ? -1 : ledger.findIndex(({ from, to }) => from === id || to === id)
    yield* mustExist(accounts, id, 'ship or owner', `ledger.${place}`)
    if (!Number.isSafeInteger(balance)) yield ['ledger', `gives ${quoted(id)} a balance too large to count`]
  }
  const unlogged = ledger.findIndex(({ logId }) => logId < 1 || logId > log.length)
  if (unlogged >= 0) yield [`ledger.${unlogged}.logId`, 'names a line that is not in the log']
  const untraced = log.find(({ trace }) =>
    trace?.ships?.some(
      ({ shipId, shares = [] }) =>
        !Object.hasOwn(state.ships, shipId) || shares.some(({ ownerId }) => !Object.hasOwn(state.owners, ownerId)),
    ),
  )
  if (untraced) yield [`log.${untraced.id - 1}.trace`, 'names a ship or an owner that is not in the campaign']
  const tagged = ledger.find(({ shipId }) => shipId !== undefined && !Object.hasOwn(state.ships, shipId))
  if (tagged) yield* mustExist(state.ships, tagged.shipId!, 'ship', `ledger.${tagged.id - 1}.shipId`)
  const stray = log.find((line) => line.ships.some((id) => !Object.hasOwn(state.ships, id)))
  for (const id of stray?.ships ?? []) yield* mustExist(state.ships, id, 'ship', `log.${stray!.id - 1}.ships`)
}

function refuseFirst(faults: Faults, subject: string): void {
  for (const [place, fault] of faults) refuse(`${subject}: "${place}" ${fault}.`)
}

/** Checks a saved campaign's shape, references and figures, so that nothing in it can cause a crash later. */
export function checkedCampaign(data: unknown, subject: string): SavedCampaign {
  const saved = checkedShape(data, subject)
  refuseFirst(campaignFaults(saved), subject)
  return saved
}

export const UNSAVEABLE = 'That would leave a campaign that cannot be opened, so nothing was changed'

/** The same for what one change touched: nothing is written that could not be read back. */
export function checkChange(state: State, { patches, ledger, log }: Change): void {
  const touched: Record<string, unknown> = { name: state.name, calendar: state.calendar, dice: state.dice }
  for (const { path } of patches) {
    const [key, id] = path as [keyof State, string?]
    const kind = KINDS.find((one) => one === key)
    if (kind === undefined || id === undefined) touched[key] = state[key]
    else if (touched[kind] !== state[kind] && Object.hasOwn(state[kind], id)) {
      Object.assign((touched[kind] ??= {}), { [id]: state[kind][id] })
    }
  }
  if (touched.encounters && touched.encounters !== state.encounters) {
    const paths = patches.map(({ path }) => path)
    for (const id of Object.keys(touched.encounters))
      Object.assign(touched.encounters, { [id]: touchedPart(state.encounters[id]!, paths) })
  }
  checked(State, touched, UNSAVEABLE)
  checked(SavedCampaign.shape.ledger, ledger, UNSAVEABLE)
  checked(SavedCampaign.shape.log, log, UNSAVEABLE)
  // Only who has a chest bears on other ships.
  const isWithinShips = patches.every(
    ({ path: [key, , field] }) => key === 'dice' || (key === 'ships' && field && field !== 'chestId'),
  )
  const only = isWithinShips ? Object.values((touched.ships ?? {}) as State['ships']) : undefined
  if (patches.length > 0) refuseFirst(stateFaults(state, only), UNSAVEABLE)
}
