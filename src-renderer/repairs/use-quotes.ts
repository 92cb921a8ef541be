import { onUnmounted, ref, shallowRef, watch, type Ref } from 'vue'
import { stateForQuote, type Quote, type QuoteRequest } from '@shared/shipyard/repairs/quote'
import { unproxied } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import type { QuoteJob } from './quote.worker'

let worker: Worker | undefined
let queue: Promise<unknown> = Promise.resolve()

/** One warm worker takes the jobs in turn, and skips any that has been overtaken by the time its turn comes. */
function ask(job: QuoteJob, isWanted: () => boolean): Promise<Quote[] | null> {
  const answer = queue.then(() =>
    isWanted()
      ? new Promise<Quote[]>((resolve, reject) => {
          worker ??= new Worker(new URL('./quote.worker.ts', import.meta.url), { type: 'module' })
          worker.onmessage = ({ data }) => resolve(data)
          worker.onerror = reject
          worker.postMessage(job)
        })
      : null,
  )
  queue = answer.catch(() => null)
  return answer
}

/** Quotes that follow the campaign: rough ones at once, then the full ones. `isStale` until the first of those. */
export function useQuotes(request: () => QuoteRequest): {
  quotes: Ref<Quote[] | null>
  isStale: Ref<boolean>
  isRough: Ref<boolean>
} {
  const campaign = useCampaign()
  const quotes = shallowRef<Quote[] | null>(null)
  const isStale = ref(true)
  const isRough = ref(true)
  let latest = 0

  async function work(): Promise<void> {
    const turn = ++latest
    const asked = unproxied(request())
    const state = stateForQuote(campaign.state, asked)
    isStale.value = isRough.value = true
    for (const depth of ['rough', 'full'] as const) {
      const answer = await ask({ state, request: asked, depth }, () => turn === latest)
      if (turn !== latest) return
      quotes.value = answer
      isStale.value = false
    }
    isRough.value = false
  }

  watch([() => campaign.state, () => JSON.stringify(request())], work, { immediate: true })
  onUnmounted(() => latest++)
  return { quotes, isStale, isRough }
}
