import { getDocumentProxy, getResolvedPDFJS } from 'unpdf'
import { onUnmounted, shallowRef, watch, type ShallowRef } from 'vue'
import type { Printed } from '@shared/print/printed'
import type { PrintRequest } from '@shared/print/request'
import { bridge } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>

export interface Shown extends Omit<Printed, 'pdf'> {
  pdf: Pdf
  /** A page's width over its height. */
  shape: number
}

interface PdfPreview {
  shown: ShallowRef<Shown | null>
  fault: ShallowRef<string>
  isBusy: ShallowRef<boolean>
}

async function opened(printed: Printed): Promise<Shown> {
  const pdf = await getDocumentProxy(printed.pdf)
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 })
  return { ...printed, pdf, shape: width / height }
}

/** The real PDF, made again whenever the request or the campaign changes. The last one stays until the next is ready. */
export function usePdfPreview(request: () => PrintRequest | null): PdfPreview {
  const campaign = useCampaign()
  const shown = shallowRef<Shown | null>(null)
  const fault = shallowRef('')
  const isBusy = shallowRef(false)

  // The reader loads while the first PDF is being made.
  void getResolvedPDFJS()

  watch(
    [request, () => campaign.state],
    async ([wanted], _, onCleanup) => {
      let isStale = false
      onCleanup(() => (isStale = true))
      isBusy.value = true
      const result = wanted && (await bridge.previewPdf(wanted))
      const next = result?.ok && result.value && !isStale ? await opened(result.value) : null
      if (isStale) return void next?.pdf.loadingTask.destroy()
      shown.value = next
      fault.value = result?.ok === false ? result.message : ''
      isBusy.value = false
    },
    { immediate: true },
  )

  // Only once its pages have let go of it.
  watch(shown, (_, old) => old?.pdf.loadingTask.destroy(), { flush: 'post' })
  onUnmounted(() => shown.value?.pdf.loadingTask.destroy())

  return { shown, fault, isBusy }
}
