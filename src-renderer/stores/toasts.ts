import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface Toast {
  text: string
  isWarning: boolean
  canUndo: boolean
}

const SHOWN_MS = 7000

/** The latest change, which fades, and the latest warning, which stays until it is dismissed or put right. */
export const useToasts = defineStore('toasts', () => {
  const toast = shallowRef<Toast | null>(null)
  let fading: number | undefined

  function show(next: Toast | null): void {
    window.clearTimeout(fading)
    toast.value = next
    if (next && !next.isWarning) fading = window.setTimeout(() => show(null), SHOWN_MS)
  }

  return {
    toast,
    tell: (text: string, canUndo = false) => show({ text, isWarning: false, canUndo }),
    warn: (text: string) => show({ text, isWarning: true, canUndo: false }),
    dismiss: () => show(null),
  }
})
