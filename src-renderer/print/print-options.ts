import { computed, ref, type Ref, type WritableComputedRef } from 'vue'
import { LAYOUTS, type LayoutName } from '@shared/papers/print/layouts'
import { PrintOptions, type Backs } from '@shared/papers/print/options'
import type { Stock } from '@shared/papers/print/print-job'
import { preference } from '../stores/preferences'

export interface Preset {
  name: string
  layout: LayoutName
  options: PrintOptions
}

export const presetsPreference = (): Ref<Preset[]> => preference<Preset[]>('print-presets', [])

/** The options as last left, but for the number of copies. Each size of card keeps its own kind of back. */
export function usePrintOptions(layout: Ref<LayoutName>): WritableComputedRef<PrintOptions> {
  const kept = preference<Partial<PrintOptions>>('print-options', {})
  const backsOf = preference<Partial<Record<Stock, Backs | undefined>>>('print-backs', {})
  const copies = ref(1)
  const cards = computed(() => LAYOUTS[layout.value].cards)

  return computed({
    get: () => ({
      ...(PrintOptions.safeParse(kept.value).data ?? PrintOptions.parse({})),
      backs: cards.value ? (backsOf.value[cards.value.stock] ?? cards.value.backs) : 'none',
      copies: copies.value,
    }),
    set({ backs, copies: count, ...rest }) {
      kept.value = rest
      copies.value = count
      if (cards.value) backsOf.value[cards.value.stock] = backs
    },
  })
}

/** One option, for a field to edit. A number that is half typed leaves it as it was. */
export function optionOf<Key extends keyof PrintOptions>(
  options: Ref<PrintOptions>,
  key: Key,
): WritableComputedRef<PrintOptions[Key], PrintOptions[Key] | null> {
  return computed({
    get: () => options.value[key],
    set: (value) => value !== null && (options.value = { ...options.value, [key]: value }),
  })
}
