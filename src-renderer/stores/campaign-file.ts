import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import type { OpenedCampaign } from '@shared/bridge/campaign'
import { openCampaign } from '@shared/campaign/campaign'
import type { Result } from '@shared/campaign/refusal'
import { bridge } from './bridge'
import { useCampaign } from './campaign'
import { database } from './database'
import { useToasts } from './toasts'

/** Which file is open, and opening another. */
export const useCampaignFile = defineStore('campaign-file', () => {
  const campaign = useCampaign()
  const file = shallowRef<Pick<OpenedCampaign, 'path' | 'ticket'> | null>(null)
  /** Counts openings, so that screens start afresh with each. */
  const opening = ref(0)

  function take({ json, path, ticket, history, notices }: OpenedCampaign): void {
    campaign.take(openCampaign(JSON.parse(json)), history)
    file.value = { path, ticket }
    opening.value++
    if (notices.length > 0) useToasts().warn(notices.join(' '))
    else useToasts().dismiss()
  }

  async function open(asked: Promise<Result<OpenedCampaign | null>>): Promise<boolean> {
    const result = await asked
    if (!result.ok) useToasts().warn(result.message)
    else if (result.value) take(result.value)
    return result.ok && result.value !== null
  }

  async function close(): Promise<void> {
    const result = await bridge.closeCampaign()
    file.value = null
    if (result.ok) useToasts().dismiss()
    else useToasts().warn(result.message)
  }

  function asRecent(): string | null {
    if (!file.value) return null
    const fleets = campaign.fleets.map(({ name, colour }) => ({ name, colour }))
    return JSON.stringify({
      ...file.value,
      name: campaign.state.name,
      date: campaign.today,
      fleets,
      ships: campaign.ships.length,
    })
  }

  watch(asRecent, (recent) => recent && database.recents.put({ ...JSON.parse(recent), usedAt: Date.now() }))
  bridge.on('opened', take)
  bridge.on('trouble', (message) => useToasts().warn(message))

  return {
    file,
    opening,
    close,
    resume: () => open(bridge.currentCampaign()),
    create: (name: string) => open(bridge.createCampaign(name)),
    trySample: () => open(bridge.trySample()),
    choose: () => open(bridge.chooseCampaign()),
    reopen: (ticket: string) => open(bridge.reopenCampaign(ticket)),
  }
})
