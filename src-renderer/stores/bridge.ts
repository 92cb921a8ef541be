import type { Bridge } from '@shared/campaign/bridge/bridge'

declare global {
  interface Window {
    harbormaster: Bridge
  }
}

export const bridge = window.harbormaster

/** Vue's proxies can neither cross the bridge nor enter Dexie, and `toRaw` is shallow. */
export function unproxied<T>(value: T): T {
  return JSON.parse(JSON.stringify(value))
}
