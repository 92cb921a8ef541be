import { formatDay } from '../calendar/calendar'
import type { SavedCampaign } from '../campaign/campaign'
import { active } from '../campaign/lookup'

/** A campaign as the Welcome screen lists it. */
export interface Listing {
  id: string
  path: string
  ticket: string
  name: string
  /** The date in the game, as its calendar writes it. */
  date: string
  fleets: { name: string; colour: string }[]
  ships: number
}

export function listingOf({ id, state }: SavedCampaign, file: Pick<Listing, 'path' | 'ticket'>): Listing {
  return {
    id,
    ...file,
    name: state.name,
    date: formatDay(state.calendar, state.day),
    fleets: active(state.fleets).map(({ name, colour }) => ({ name, colour })),
    ships: active(state.ships).length,
  }
}

/** Each takes a campaign's ticket. */
export interface RecentCalls {
  isCampaignThere(ticket: string): boolean
  duplicateCampaign(ticket: string): Listing
  renameCampaign(request: { ticket: string; name: string }): Listing
  /** Shows the file in the system's file manager. */
  revealCampaign(ticket: string): void
}

export const RECENT_CALLS = ['isCampaignThere', 'duplicateCampaign', 'renameCampaign', 'revealCampaign'] as const
