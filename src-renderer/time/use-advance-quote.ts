import { shallowRef, watch, type ShallowRef } from 'vue'
import { attempt, type Result } from '@shared/basics/refusal'
import { quoteAdvance, type AdvanceQuote } from '@shared/campaign/days/quote'
import { useCampaign } from '../stores/campaign'

/** The time used in each frame. A worker would be no better: copying a great fleet to it takes longer than a frame. */
const STINT_MS = 5

/** The cost of an advance, worked out a few days at a time. The last one stands, as stale, until the next is ready. */
export function useAdvanceQuote(
  span: () => object | null,
  isHeld: () => boolean,
): { trial: ShallowRef<Result<AdvanceQuote> | null>; isStale: ShallowRef<boolean> } {
  const campaign = useCampaign()
  const trial = shallowRef<Result<AdvanceQuote> | null>(null)
  const isStale = shallowRef(false)

  watch(
    [span, () => campaign.whole, isHeld],
    ([wanted, whole, held], _was, onCleanup) => {
      if (held) return
      const work = wanted && quoteAdvance(whole, wanted)
      let timer: ReturnType<typeof setTimeout> | undefined
      function stint(): void {
        const end = performance.now() + STINT_MS
        let step = work && attempt(() => work.next())
        while (step?.ok && !step.value.done && performance.now() < end) step = attempt(() => work!.next())
        isStale.value = step?.ok === true && !step.value.done
        if (isStale.value) timer = setTimeout(stint)
        else trial.value = step?.ok ? { ok: true, value: step.value.value! } : step
      }
      stint()
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  return { trial, isStale }
}
