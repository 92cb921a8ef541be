import { computed, shallowRef, type ComputedRef } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'

/** Sends a command, and keeps what came of it on show until it is undone. */
export function useResult(): { result: ComputedRef<string | undefined>; roll(command: Command): Promise<void> } {
  const campaign = useCampaign()
  const line = shallowRef<{ id: number; summary: string }>()
  return {
    result: computed(() => {
      const { id = 0, summary } = line.value ?? {}
      return campaign.whole.log[id - 1]?.summary === summary ? summary : undefined
    }),
    async roll(command) {
      line.value = (await send(command))?.log[0]
    },
  }
}
