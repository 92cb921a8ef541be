import { Dexie, type EntityTable } from 'dexie'

export interface RecentCampaign {
  path: string
  ticket: string
  name: string
  /** The date in the game, as her calendar writes it. */
  date: string
  fleets: { name: string; colour: string }[]
  ships: number
  usedAt: number
}

interface Keyed {
  key: string
  value: unknown
}

/** What the GM wants across campaigns and could lose without grief. Never the only copy of a campaign's data. */
export const database = new Dexie('harbormaster') as Dexie & {
  recents: EntityTable<RecentCampaign, 'path'>
  preferences: EntityTable<Keyed, 'key'>
}

database.version(1).stores({ recents: 'path, usedAt', preferences: 'key' })
