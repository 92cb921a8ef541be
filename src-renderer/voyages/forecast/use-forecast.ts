import { computed, onUnmounted, ref, shallowRef, watch, type Ref } from 'vue'
import { attempt } from '@shared/campaign/refusal'
import { ventureFor, type Choice } from '@shared/voyages/forecast/choice'
import { USUAL_VOYAGES, type Forecast } from '@shared/voyages/forecast/forecast'
import { unproxied } from '../../stores/bridge'
import { useCampaign } from '../../stores/campaign'

export interface Forecasting {
  /** As far as it has got. */
  forecast: Ref<Forecast | null>
  refusal: Ref<string | undefined>
  /** How many voyages it has sailed; null if there is nothing to sail. */
  sailed: Ref<number | null>
  isRunning: Ref<boolean>
  start(): void
  stop(): void
}

/** A forecast that follows the campaign and the choice. It has a worker of its own, so stopping it is immediate. */
export function useForecast(choice: () => Choice | null): Forecasting {
  const campaign = useCampaign()
  const forecast = shallowRef<Forecast | null>(null)
  const refusal = ref<string>()
  const worker = shallowRef<Worker>()

  function stop(): void {
    worker.value?.terminate()
    worker.value = undefined
  }

  function start(): void {
    stop()
    const wanted = choice()
    const venture = wanted && attempt(() => ventureFor(campaign.books, unproxied(wanted)))
    forecast.value = null
    refusal.value = venture?.ok === false ? venture.message : undefined
    if (!venture?.ok) return
    worker.value = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' })
    worker.value.onmessage = ({ data }: MessageEvent<Forecast>) => {
      forecast.value = data
      if (data.voyages === USUAL_VOYAGES) stop()
    }
    worker.value.onerror = ({ message }) => {
      refusal.value = `The forecast met an unexpected fault: ${message}`
      stop()
    }
    worker.value.postMessage(venture.value)
  }

  watch([() => campaign.state, () => JSON.stringify(choice())], start, { immediate: true })
  onUnmounted(stop)
  const sailed = computed(() => (choice() && !refusal.value ? (forecast.value?.voyages ?? 0) : null))
  return { forecast, refusal, sailed, isRunning: computed(() => worker.value !== undefined), start, stop }
}
