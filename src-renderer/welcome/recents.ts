import { reactive, shallowRef, type Ref } from 'vue'
import type { RecentListing } from '@shared/campaign/bridge/recents'
import { bridge } from '../stores/bridge'
import { database, type RecentCampaign } from '../stores/database'
import { orWarn } from '../stores/toasts'

interface Recents {
  list: Ref<RecentCampaign[]>
  /** The paths at which there is no longer a file. */
  moved: Set<string>
  load(): Promise<void>
  forget(recent: RecentCampaign): Promise<void>
  duplicate(recent: RecentCampaign): Promise<void>
  /** Gives the refusal, if there is one. */
  rename(recent: RecentCampaign, name: string): Promise<string | undefined>
}

export function useRecents(): Recents {
  const list = shallowRef<RecentCampaign[]>([])
  const moved = reactive(new Set<string>())

  /** One at a time, so that a slow drive holds up only its own. */
  async function lookFor(recent: RecentCampaign): Promise<void> {
    const found = await bridge.isCampaignThere(recent.signedPath)
    if (found.ok && found.value) return void moved.delete(recent.path)
    moved.add(recent.path)
    const wasFoundElsewhere = list.value.some(({ id, usedAt }) => id === recent.id && usedAt > recent.usedAt)
    if (wasFoundElsewhere) await forget(recent)
  }

  async function load(): Promise<void> {
    list.value = await database.recents.orderBy('usedAt').reverse().toArray()
    await Promise.all(list.value.map(lookFor))
  }

  async function forget({ path }: RecentCampaign): Promise<void> {
    list.value = list.value.filter((recent) => recent.path !== path)
    await database.recents.delete(path)
  }

  async function add(listing: RecentListing | undefined): Promise<void> {
    if (listing) await database.recents.put({ ...listing, usedAt: Date.now() })
    await load()
  }

  return {
    list,
    moved,
    load,
    forget,
    duplicate: async ({ signedPath }) => add(orWarn(await bridge.duplicateCampaign(signedPath))),
    async rename(recent, name) {
      const result = await bridge.renameCampaign({ signedPath: recent.signedPath, name })
      if (!result.ok) return result.message
      await database.recents.delete(recent.path)
      await add(result.value)
      return undefined
    },
  }
}
