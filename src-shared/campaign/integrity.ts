import { checked } from '../basics/checked'
import { mustExist, type Faults } from '../basics/invariants'
import { active, type Named } from '../basics/lookup'
import { refuse } from '../basics/refusal'
import { folded, quoted } from '../basics/text/words'
import { dueFaults } from '../company/ownership/faults'
import { encounterFaults, touchedPart } from '../fights/encounters/faults'
import { openCampaign, SavedCampaign, type Campaign } from '../records/campaign'
import type { Change } from '../records/change'
import { picturesIn } from '../records/picture-store'
import { checkedShape } from '../records/shape'
import type { Ship } from '../records/ships'
import { KINDS, State } from '../records/state'
import { houseRuleFaults } from '../rulebooks/house-rules/faults'
import { keptPackFaults } from '../rulebooks/pack-faults'
import { voyageFaults } from '../sea/voyages/faults'
import { ledgerFaults } from '../ships/ledger/faults'
import { shipFaults } from '../ships/ship/faults'
import { logFaults } from './log/faults'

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

/** Given the only ships that have changed, it trusts the ids and the other ships. */
function* stateFaults(state: State, only?: readonly Ship[]): Faults {
  if (!only) yield* idFaults(state)
  if (!only) yield* nameFaults(state)
  yield* houseRuleFaults(state)
  yield* keptPackFaults(state)
  yield* dueFaults(state)
  for (const voyage of Object.values(state.voyages)) yield* voyageFaults(state, voyage)
  yield* encounterFaults(state)
  for (const ship of only ?? Object.values(state.ships)) yield* shipFaults(state, ship)
  for (const { id, shipId } of Object.values(state.notes))
    yield* mustExist(state.ships, shipId, 'ship', `state.notes.${id}.shipId`)
  if (state.calendar.start.month > state.calendar.months.length) yield ['state.calendar.start.month', 'is not a month']
  // From this state the generator gives zero for ever.
  if (state.dice.every((word) => word === 0)) yield ['state.dice', 'cannot be all zeros']
}

function* campaignFaults(saved: Campaign): Faults {
  const { state, pictures } = saved
  yield* stateFaults(state)
  for (const hash of picturesIn(state)) yield* mustExist(pictures, hash, 'picture', 'state')
  yield* logFaults(saved)
  yield* ledgerFaults(saved)
}

function refuseFirst(faults: Faults, subject: string): void {
  for (const [place, fault] of faults) refuse(`${subject}: "${place}" ${fault}.`)
}

/** Opens a saved campaign, checking its shape, references and figures so that nothing in it can cause a crash later. */
export function checkedCampaign(data: unknown, subject: string): Campaign {
  const campaign = openCampaign(checkedShape(data, subject))
  refuseFirst(campaignFaults(campaign), subject)
  return campaign
}

export const UNSAVEABLE = 'That would leave a campaign that cannot be opened, so nothing was changed'

/** Checks only what one change touched: nothing is written that could not be read back. */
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
  // A change to one ship can affect another only through a shared chest.
  const isWithinShips = patches.every(
    ({ path: [key, , field] }) => key === 'dice' || (key === 'ships' && field && field !== 'chestId'),
  )
  const only = isWithinShips ? Object.values((touched.ships ?? {}) as State['ships']) : undefined
  if (patches.length > 0) refuseFirst(stateFaults(state, only), UNSAVEABLE)
}
