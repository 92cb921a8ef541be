import { Dexie, type EntityTable } from 'dexie'
import type { RecentListing } from '@shared/campaign/bridge/recents'
import type { CreatureStats } from '@shared/records/creatures'
import type { Design } from '@shared/records/designs'

export interface RecentCampaign extends RecentListing {
  usedAt: number
}

export interface Shelved<Stats> {
  /** The campaign's id and the design's, so that an edit takes the place of the old figures. */
  key: string
  campaign: string
  /** A ship's design, or a creature's stats. */
  design: Stats
}

interface Keyed {
  key: string
  value: unknown
}

/** What the GM wants across campaigns and could lose without grief. Never the only copy of a campaign's data. */
export const database = new Dexie('harbormaster') as Dexie & {
  recents: EntityTable<RecentCampaign, 'path'>
  preferences: EntityTable<Keyed, 'key'>
  shelf: EntityTable<Shelved<Design>, 'key'>
  creatures: EntityTable<Shelved<CreatureStats>, 'key'>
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
database.version(3).stores({ creatures: 'key' })
