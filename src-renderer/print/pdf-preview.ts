import { getDocumentProxy, getResolvedPDFJS } from 'unpdf'
import { onUnmounted, shallowRef, watch, type ShallowRef } from 'vue'
import type { Printed, PrintProgress } from '@shared/papers/print/printed'
import type { PrintRequest } from '@shared/papers/print/request'
import { bridge } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import { usePrintProgress } from './print-progress'

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>

export interface Shown extends Omit<Printed, 'pdf'> {
  pdf: Pdf
}

interface PdfPreview {
  shown: ShallowRef<Shown | null>
  fault: ShallowRef<string>
  isBusy: ShallowRef<boolean>
  progress: ShallowRef<PrintProgress | null>
}

async function opened(printed: Printed): Promise<Shown> {
  return { ...printed, pdf: await getDocumentProxy(printed.pdf) }
}

/** The real PDF, made again whenever the request or the campaign changes. The last one stays until the next is ready. */
export function usePdfPreview(request: () => PrintRequest | null): PdfPreview {
  const campaign = useCampaign()
  const shown = shallowRef<Shown | null>(null)
  const fault = shallowRef('')
  const isBusy = shallowRef(false)
  const progress = usePrintProgress('preview')

  // The reader loads while the first PDF is being made.
  void getResolvedPDFJS()

  watch(
    [request, () => campaign.whole],
    async ([wanted], _, onCleanup) => {
      let isStale = false
      onCleanup(() => (isStale = true))
      isBusy.value = true
      progress.value = null
      const result = wanted && (await bridge.previewPdf(wanted))
      const next = result?.ok && result.value && !isStale ? await opened(result.value) : null
      if (isStale) return void next?.pdf.loadingTask.destroy()
      shown.value = next
      fault.value = result?.ok === false ? result.message : ''
      isBusy.value = false
    },
    { immediate: true },
  )

  // The old document is destroyed only once no page is drawing from it.
  watch(shown, (_, old) => old?.pdf.loadingTask.destroy(), { flush: 'post' })
  onUnmounted(() => {
    if (isBusy.value) void bridge.cancelPrint('preview')
    void shown.value?.pdf.loadingTask.destroy()
  })

  return { shown, fault, isBusy, progress }
}
