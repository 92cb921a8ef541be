import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import { attempt } from '@shared/basics/refusal'
import { ventureFor, type ForecastChoice } from '@shared/campaign/forecast/choice'
import { USUAL_VOYAGES, type Forecast, type Venture } from '@shared/campaign/forecast/forecast'
import { unproxied } from '../../stores/bridge'
import { useCampaign } from '../../stores/campaign'
import { useReportingWorker } from '../../stores/reporting-worker'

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

/** A forecast that follows the campaign and the choice. */
export function useForecast(choice: () => ForecastChoice | null): Forecasting {
  const campaign = useCampaign()
  const forecast = shallowRef<Forecast | null>(null)
  const refusal = ref<string>()
  const worker = useReportingWorker<Venture, Forecast>(
    () => new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' }),
    {
      hear: (news) => (forecast.value = news).voyages === USUAL_VOYAGES,
      fail: (message) => (refusal.value = `The forecast stopped with an unexpected error: ${message}`),
    },
  )

  function start(): void {
    worker.stop()
    const wanted = choice()
    const venture = wanted && attempt(() => ventureFor(campaign.whole, unproxied(wanted)))
    forecast.value = null
    refusal.value = venture?.ok === false ? venture.message : undefined
    if (venture?.ok) worker.start(venture.value)
  }

  watch([() => campaign.state, () => JSON.stringify(choice())], start, { immediate: true })
  const sailed = computed(() => (choice() && !refusal.value ? (forecast.value?.voyages ?? 0) : null))
  return { forecast, refusal, sailed, isRunning: worker.isRunning, start, stop: worker.stop }
}
