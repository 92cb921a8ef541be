import { formatDay } from '../../basics/calendar/calendar'
import { active } from '../../basics/lookup'
import type { SavedCampaign } from '../../records/campaign'

/** A campaign as the Welcome screen lists it. */
export interface RecentListing {
  id: string
  path: string
  signedPath: string
  name: string
  /** The date in the game, as its calendar writes it. */
  date: string
  fleets: { name: string; colour: string }[]
  ships: number
}

export function listingOf(
  { id, state }: SavedCampaign,
  file: Pick<RecentListing, 'path' | 'signedPath'>,
): RecentListing {
  return {
    id,
    ...file,
    name: state.name,
    date: formatDay(state.calendar, state.day),
    fleets: active(state.fleets).map(({ name, colour }) => ({ name, colour })),
    ships: active(state.ships).length,
  }
}

/** Each takes a campaign's signed path. */
export interface RecentCalls {
  isCampaignThere(signedPath: string): boolean
  duplicateCampaign(signedPath: string): RecentListing
  renameCampaign(request: { signedPath: string; name: string }): RecentListing
  /** Shows the file in the system's file manager. */
  revealCampaign(signedPath: string): void
}

export const RECENT_CALLS = ['isCampaignThere', 'duplicateCampaign', 'renameCampaign', 'revealCampaign'] as const
