import { onUnmounted, shallowRef, type ShallowRef } from 'vue'
import type { PrintErrand } from '@shared/bridge/print'
import type { Progress } from '@shared/print/printed'
import { bridge } from '../stores/bridge'

/** How far a print has got. A quick one never reports; the caller clears it when a print ends. */
export function usePrintProgress(wanted: PrintErrand): ShallowRef<Progress | null> {
  const progress = shallowRef<Progress | null>(null)
  onUnmounted(bridge.on('printProgress', (now) => now.errand === wanted && (progress.value = now)))
  return progress
}
