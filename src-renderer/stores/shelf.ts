import type { EntityTable } from 'dexie'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type * as z from 'zod'
import { active, type Named } from '@shared/basics/lookup'
import { CreatureStats, type KeptCreature } from '@shared/records/creatures'
import { Design } from '@shared/records/designs'
import type { State } from '@shared/records/state'
import { figuresOnly } from '@shared/ships/designs/designs'
import { useCampaign } from './campaign'
import { useCampaignFile } from './campaign-file'
import { database, type Shelved } from './database'

const fingerprint = (design: object): string => JSON.stringify(design)

interface Shelf<Stats> {
  elsewhere: ComputedRef<Shelved<Stats>[]>
  load(): Promise<void>
  remove(design: Stats): Promise<void>
}

/** Everything of one kind that was made or imported in any campaign opened here, for use in the others. */
function shelfOf<Stats extends { name: string }, Kept extends Named>(
  table: EntityTable<Shelved<Stats>, 'key'>,
  schema: z.ZodType<Stats>,
  keptIn: (state: State) => Record<string, Kept>,
  bare: (kept: Kept) => Stats,
): Shelf<Stats> {
  const campaign = useCampaign()
  const files = useCampaignFile()
  const rows = shallowRef<Shelved<Stats>[]>([])
  const shelved = new WeakSet<Kept>()

  watch(
    () => files.file && keptIn(campaign.state),
    (things) => {
      const fresh = active(things ?? {}).filter((thing) => !shelved.has(thing))
      for (const thing of fresh) shelved.add(thing)
      return (
        fresh.length > 0 &&
        table.bulkPut(
          fresh.map((thing) => ({
            key: `${campaign.id}:${thing.id}`,
            campaign: campaign.state.name,
            design: bare(thing),
          })),
        )
      )
    },
    { immediate: true },
  )

  async function load(): Promise<void> {
    // Through the schema, which fills in any field that is newer than the row.
    rows.value = (await table.toArray()).flatMap((row) => {
      const design = schema.safeParse(row.design).data
      return design ? [{ ...row, design }] : []
    })
  }

  /** One of each, leaving out what this campaign already has. */
  const elsewhere = computed(() => {
    const seen = new Set(Object.values(keptIn(campaign.state)).map((thing) => fingerprint(schema.parse(bare(thing)))))
    return rows.value
      .filter(
        ({ key, design }) =>
          !key.startsWith(`${campaign.id}:`) && !seen.has(fingerprint(design)) && seen.add(fingerprint(design)),
      )
      .sort((a, b) => a.design.name.localeCompare(b.design.name))
  })

  async function remove(design: Stats): Promise<void> {
    await table.bulkDelete(
      rows.value.flatMap((row) => (fingerprint(row.design) === fingerprint(design) ? [row.key] : [])),
    )
    await load()
  }

  return { elsewhere, load, remove }
}

const statsOnly = ({ id: _id, archived: _archived, ...stats }: KeptCreature): CreatureStats => stats

export const useShelf = defineStore('shelf', () =>
  shelfOf(database.shelf, Design, (state) => state.designs, figuresOnly),
)

export const useCreatureShelf = defineStore('creature-shelf', () =>
  shelfOf(database.creatures, CreatureStats, (state) => state.creatures, statsOnly),
)
