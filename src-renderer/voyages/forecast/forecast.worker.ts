import '../../no-eval'
import { forecaster, USUAL_VOYAGES, type Venture } from '@shared/campaign/forecast/forecast'

/** How often it says how far it has got. */
const REPORT_MS = 200

self.onmessage = ({ data }: MessageEvent<Venture>) => {
  const { forecast, sail } = forecaster(data)
  let next = performance.now() + REPORT_MS / 4
  while (forecast.voyages < USUAL_VOYAGES) {
    sail(1)
    if (performance.now() < next) continue
    self.postMessage(forecast)
    next = performance.now() + REPORT_MS
  }
  self.postMessage(forecast)
}
