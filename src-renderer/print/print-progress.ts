import { onUnmounted, shallowRef, type ShallowRef } from 'vue'
import type { PrintPurpose } from '@shared/campaign/bridge/print'
import type { PrintProgress } from '@shared/papers/print/printed'
import { bridge } from '../stores/bridge'

/** How far a print has got. A quick one never reports; the caller clears it when a print ends. */
export function usePrintProgress(wanted: PrintPurpose): ShallowRef<PrintProgress | null> {
  const progress = shallowRef<PrintProgress | null>(null)
  onUnmounted(bridge.on('printProgress', (now) => now.purpose === wanted && (progress.value = now)))
  return progress
}
