import { ref, watch, type Ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/** Lets a link, such as the palette's, open one of this component's dialogs with `?open=NAME`. */
export function openedByLink(openers: Record<string, () => unknown>): void {
  const route = useRoute()
  const router = useRouter()
  function answer(): void {
    const { open, ...query } = route.query
    if (typeof open !== 'string' || !Object.hasOwn(openers, open)) return
    openers[open]!()
    void router.replace({ query })
  }
  // After the screen that is being left has gone, so that it cannot answer for the next.
  watch(() => route.fullPath, answer, { immediate: true, flush: 'post' })
}

/** Which of a component's dialogs is open, if any. A link can open each by its name. */
export function useDialog<const Name extends string>(...names: Name[]): Ref<Name | null> {
  const dialog = ref(null) as Ref<Name | null>
  openedByLink(Object.fromEntries(names.map((name) => [name, () => (dialog.value = name)])))
  return dialog
}
