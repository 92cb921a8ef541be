import { shallowRef, watch, type Ref } from 'vue'
import type { Fight } from '@shared/fights/encounters/fight'
import type { Closing } from '@shared/fights/odds/closing'
import { TRIALS, type FightOdds } from '@shared/fights/odds/odds'
import { stateForWeighing } from '@shared/fights/odds/stage'
import { weighingFault } from '@shared/fights/odds/taking-part'
import { useReportingWorker } from '../../stores/reporting-worker'
import { useToasts } from '../../stores/toasts'
import type { WeighJob, WeighNews } from './weigh.worker'

interface Weighing {
  odds: Ref<FightOdds | null>
  closing: Ref<Closing | null>
  isWorking: Ref<boolean>
  stop(): void
}

/** Odds that follow the encounter, and sharpen as the trials come in. */
export function useOdds(fight: Ref<Fight>, withLatecomers: Ref<boolean>): Weighing {
  const odds = shallowRef<FightOdds | null>(null)
  const closing = shallowRef<Closing | null>(null)
  const worker = useReportingWorker<WeighJob, WeighNews>(
    () => new Worker(new URL('./weigh.worker.ts', import.meta.url), { type: 'module' }),
    {
      hear(news) {
        if ('odds' in news) return (odds.value = news.odds).trials === TRIALS
        closing.value = news.closing
        return false
      },
      fail: (message) => useToasts().warn(`The odds could not be worked out. ${message}`),
    },
  )

  function start(): void {
    worker.stop()
    odds.value = closing.value = null
    if (weighingFault(fight.value, withLatecomers.value)) return
    worker.start({
      state: stateForWeighing(fight.value.state, fight.value.encounter),
      withLatecomers: withLatecomers.value,
    })
  }

  watch([fight, withLatecomers], start, { immediate: true })
  return { odds, closing, isWorking: worker.isRunning, stop: worker.stop }
}
