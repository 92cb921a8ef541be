import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Result } from '@shared/basics/refusal'

export interface Toast {
  text: string
  isWarning: boolean
  canUndo: boolean
}

const SHOWN_MS = 7000

/** The latest change, which fades, and the latest warning, which stays until it is dismissed or replaced. */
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

/** A call's answer, or nothing once its refusal has been shown. */
export function orWarn<T>(result: Result<T>): T | undefined {
  if (!result.ok) useToasts().warn(result.message)
  return result.ok ? result.value : undefined
}
