import { computed, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/** The id chosen in a screen's list, kept in the route so that the palette can link to it. Falls back to the first. */
export function usePicked(
  key: string,
  things: () => readonly { id: string }[],
): WritableComputedRef<string | undefined> {
  const route = useRoute()
  const router = useRouter()
  return computed({
    get: () => (things().find(({ id }) => id === route.query[key]) ?? things()[0])?.id,
    set: (id) => router.replace({ query: { ...route.query, [key]: id } }),
  })
}
