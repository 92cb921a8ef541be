import { Dexie, type EntityTable } from 'dexie'
import type { RecentListing } from '@shared/campaign/bridge/recents'
import type { Design } from '@shared/records/designs'

export interface RecentCampaign extends RecentListing {
  usedAt: number
}

export interface ShelvedDesign {
  /** The campaign's id and the design's, so that an edit takes the place of the old figures. */
  key: string
  campaign: string
  design: Design
}

interface Keyed {
  key: string
  value: unknown
}

/** What the GM wants across campaigns and could lose without grief. Never the only copy of a campaign's data. */
export const database = new Dexie('harbormaster') as Dexie & {
  recents: EntityTable<RecentCampaign, 'path'>
  preferences: EntityTable<Keyed, 'key'>
  shelf: EntityTable<ShelvedDesign, 'key'>
}

database.version(1).stores({ recents: 'path, usedAt', preferences: 'key', shelf: 'key' })
database.version(2).upgrade((old) =>
  old
    .table('recents')
    .toCollection()
    .modify((recent) => {
      recent.signedPath = recent.ticket
      delete recent.ticket
    }),
)
