import { freeze } from 'immer'
import * as z from 'zod'
import { HARPTOS } from '../basics/calendar/known-calendars'
import { checked } from '../basics/checked'
import { seededState } from '../basics/dice/generator'
import { id } from '../basics/fields'
import { balancesOf, type Balances } from './balances'
import { Entry } from './ledger'
import { LogLine } from './log'
import { PictureStore } from './pictures'
import { State } from './state'

export const FORMAT = 'harbormaster'
export const FORMAT_VERSION = 2

/** A `.harbor` file. */
export const SavedCampaign = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  id,
  /** How many changes it has seen, undoing included. */
  revision: z.int().min(0),
  state: State,
  ledger: z.array(Entry),
  log: z.array(LogLine),
  pictures: PictureStore.default({}),
})
export type SavedCampaign = z.output<typeof SavedCampaign>

/** An open campaign. Only `applyChange` alters one, but it may hold pictures that are not yet or no longer in use. */
export interface Campaign extends SavedCampaign {
  balances: Balances
}

export function openCampaign(saved: SavedCampaign): Campaign {
  return { ...saved, state: freeze(saved.state, true), balances: balancesOf(saved.ledger) }
}

export function savedForm({ balances: _derived, ...saved }: Campaign): SavedCampaign {
  return saved
}

/** The id and the seed come from the caller, as nothing here may be random. */
export function newCampaign(start: { id: string; name: string; seed: number }): Campaign {
  const state = checked(State, { name: start.name, calendar: HARPTOS, dice: seededState(start.seed) }, 'The campaign')
  return openCampaign({
    format: FORMAT,
    version: FORMAT_VERSION,
    id: start.id,
    revision: 0,
    state,
    ledger: [],
    log: [],
    pictures: {},
  })
}
