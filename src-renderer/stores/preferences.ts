import { effectScope, ref, watch, type Ref } from 'vue'
import { unproxied } from './bridge'
import { database } from './database'

const stored = new Map<string, unknown>()
const live = new Map<string, Ref<unknown>>()
const scope = effectScope(true)

/** Read once before the first paint, so that a preference is never a promise. */
export async function loadPreferences(): Promise<void> {
  // A store that will not open costs the GM their preferences, not the app.
  const rows = await database.preferences.toArray().catch(() => [])
  for (const { key, value } of rows) stored.set(key, value)
}

/** A value that is remembered across screens and restarts. Everyone who names the key shares one ref. */
export function preference<T>(key: string, initial: T): Ref<T> {
  if (!live.has(key)) {
    const value = ref(stored.has(key) ? stored.get(key) : initial)
    scope.run(() => watch(value, (now) => database.preferences.put({ key, value: unproxied(now) }), { deep: true }))
    live.set(key, value)
  }
  return live.get(key) as Ref<T>
}

export type Theme = 'system' | 'light' | 'dark'

export const themePreference = (): Ref<Theme> => preference<Theme>('theme', 'system')

/** Whether each roll stops for the table's real dice. */
export const askDicePreference = (): Ref<boolean> => preference('ask-dice', true)
