import { onUnmounted, ref, shallowRef, watch, type Ref } from 'vue'
import type { Fight } from '@shared/encounters/fight'
import type { Closing } from '@shared/encounters/weigh/closing'
import { TRIALS, weighingFault, type Odds } from '@shared/encounters/weigh/odds'
import { stateForWeighing } from '@shared/encounters/weigh/stage'
import { useToasts } from '../../stores/toasts'
import type { WeighJob, WeighNews } from './weigh.worker'

interface Weighing {
  odds: Ref<Odds | null>
  closing: Ref<Closing | null>
  isWorking: Ref<boolean>
  stop(): void
}

/** Odds that follow the encounter, and sharpen as the trials come in. */
export function useOdds(fight: Ref<Fight>, withLatecomers: Ref<boolean>): Weighing {
  const odds = shallowRef<Odds | null>(null)
  const closing = shallowRef<Closing | null>(null)
  const isWorking = ref(false)
  let worker: Worker | undefined

  function stop(): void {
    worker?.terminate()
    isWorking.value = false
  }

  function start(): void {
    stop()
    odds.value = closing.value = null
    if (weighingFault(fight.value, withLatecomers.value)) return
    isWorking.value = true
    worker = new Worker(new URL('./weigh.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<WeighNews>) => {
      if ('closing' in data) closing.value = data.closing
      else if ((odds.value = data.odds).trials === TRIALS) stop()
    }
    worker.onerror = ({ message }) => {
      stop()
      useToasts().warn(`The encounter could not be weighed. ${message}`)
    }
    const job: WeighJob = {
      state: stateForWeighing(fight.value.state, fight.value.encounter),
      withLatecomers: withLatecomers.value,
    }
    worker.postMessage(job)
  }

  watch([fight, withLatecomers], start, { immediate: true })
  onUnmounted(stop)
  return { odds, closing, isWorking, stop }
}
