import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { active } from '@shared/basics/lookup'
import { Design, type KeptDesign } from '@shared/records/designs'
import { figuresOnly } from '@shared/ships/designs/designs'
import { useCampaign } from './campaign'
import { useCampaignFile } from './campaign-file'
import { database, type ShelvedDesign } from './database'

const fingerprint = (design: Design): string => JSON.stringify(design)

/** Every design made or imported in any campaign opened here, for use in the others. */
export const useShelf = defineStore('shelf', () => {
  const campaign = useCampaign()
  const files = useCampaignFile()
  const rows = shallowRef<ShelvedDesign[]>([])
  const shelved = new WeakSet<KeptDesign>()

  watch(
    () => files.file && campaign.state.designs,
    (designs) => {
      const fresh = active(designs ?? {}).filter((design) => !shelved.has(design))
      for (const design of fresh) shelved.add(design)
      return (
        fresh.length > 0 &&
        database.shelf.bulkPut(
          fresh.map((design) => ({
            key: `${campaign.id}:${design.id}`,
            campaign: campaign.state.name,
            design: figuresOnly(design),
          })),
        )
      )
    },
    { immediate: true },
  )

  async function load(): Promise<void> {
    // Through the schema, which fills in any field that is newer than the row.
    rows.value = (await database.shelf.toArray()).flatMap((row) => {
      const design = Design.safeParse(row.design).data
      return design ? [{ ...row, design }] : []
    })
  }

  /** One of each, leaving out what this campaign already has. */
  const elsewhere = computed(() => {
    const seen = new Set(
      Object.values(campaign.state.designs).map((design) => fingerprint(Design.parse(figuresOnly(design)))),
    )
    return rows.value
      .filter(
        ({ key, design }) =>
          !key.startsWith(`${campaign.id}:`) && !seen.has(fingerprint(design)) && seen.add(fingerprint(design)),
      )
      .sort((a, b) => a.design.name.localeCompare(b.design.name))
  })

  async function remove(design: Design): Promise<void> {
    await database.shelf.bulkDelete(
      rows.value.flatMap((row) => (fingerprint(row.design) === fingerprint(design) ? [row.key] : [])),
    )
    await load()
  }

  return { rows, elsewhere, load, remove }
})
