import { computed, ref, type ComputedRef } from 'vue'

interface SomeOf<Row> {
  shown: ComputedRef<Row[]>
  /** For a ShowMore button. */
  more: ComputedRef<{ left: number; onClick(): void }>
}

/** The first rows of a list that could be long, and twice as many each time that more are asked for. */
export function useSomeOf<Row>(rows: () => readonly Row[], first: number): SomeOf<Row> {
  const count = ref(first)
  return {
    shown: computed(() => rows().slice(0, count.value)),
    more: computed(() => ({ left: rows().length - count.value, onClick: () => void (count.value *= 2) })),
  }
}
