import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import type { Result } from '@shared/basics/refusal'
import type { Lost } from '@shared/campaign/bridge/backups'
import type { OpenedCampaign } from '@shared/campaign/bridge/campaign'
import { listingOf, type RecentListing } from '@shared/campaign/bridge/recents'
import { openCampaign } from '@shared/records/campaign'
import { bridge } from './bridge'
import { useCampaign } from './campaign'
import { database } from './database'
import { orWarn, useToasts } from './toasts'

/** Which file is open, and opening another. */
export const useCampaignFile = defineStore('campaign-file', () => {
  const campaign = useCampaign()
  const file = shallowRef<Pick<OpenedCampaign, 'path' | 'signedPath'> | null>(null)
  /** Counts openings, so that screens start afresh with each. */
  const opening = ref(0)
  /** A campaign that would not open, while its backups are on offer. */
  const lost = shallowRef<Lost | null>(null)

  function take({ json, path, signedPath, history, notices }: OpenedCampaign): void {
    campaign.take(openCampaign(JSON.parse(json as string)), history)
    file.value = { path, signedPath }
    opening.value++
    lost.value = null
    if (notices.length > 0) useToasts().warn(notices.join(' '))
    else useToasts().dismiss()
  }

  function warn(message: string): void {
    if (message !== lost.value?.message) useToasts().warn(message)
  }

  async function open(asked: Promise<Result<OpenedCampaign | null>>): Promise<boolean> {
    const result = await asked
    if (!result.ok) warn(result.message)
    else if (result.value) take(result.value)
    return result.ok && result.value !== null
  }

  async function close(): Promise<void> {
    const result = await bridge.closeCampaign()
    file.value = null
    if (result.ok) useToasts().dismiss()
    else useToasts().warn(result.message)
  }

  async function offerBackups({ signedPath, path }: RecentListing): Promise<void> {
    const backups = orWarn(await bridge.findBackups(signedPath))
    if (backups) lost.value = { signedPath, backups, message: `There is no longer a file at ${path}.` }
  }

  const asRecent = (): string | null => file.value && JSON.stringify(listingOf(campaign.whole, file.value))

  watch(asRecent, (recent) => recent && database.recents.put({ ...JSON.parse(recent), usedAt: Date.now() }))
  bridge.on('opened', take)
  bridge.on('trouble', warn)
  bridge.on('lost', (told) => (lost.value = told))

  return {
    file,
    opening,
    lost,
    close,
    offerBackups,
    open,
    create: (name: string) => open(bridge.createCampaign(name)),
    trySample: () => open(bridge.trySample()),
    choose: () => open(bridge.chooseCampaign()),
    openDropped: (dropped: File) => open(bridge.openDropped(dropped)),
    rescue: (signedPath: string, id: string) => open(bridge.rescueCampaign({ signedPath, id })),
    reopen: (signedPath: string) => open(bridge.reopenCampaign(signedPath)),
  }
})
