import { ref, watchEffect, type Ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/** Which of a component's dialogs is open, if any. A link, such as the palette's, opens one with `?open=NAME`. */
export function useDialog<const Name extends string>(...names: Name[]): Ref<Name | null> {
  const route = useRoute()
  const router = useRouter()
  const dialog = ref(null) as Ref<Name | null>
  watchEffect(() => {
    const { open, ...query } = route.query
    const asked = names.find((name) => name === open)
    if (!asked) return
    dialog.value = asked
    void router.replace({ query })
  })
  return dialog
}
