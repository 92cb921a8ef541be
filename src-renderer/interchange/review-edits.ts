import { computed, reactive, shallowReactive, watch, type ComputedRef, type Ref } from 'vue'
import { uncorrected } from '@shared/papers/interchange/corrected'
import { nameOfFind, type Find } from '@shared/papers/interchange/found'
import type { CreatureStats } from '@shared/records/creatures'
import type { Design } from '@shared/records/designs'
import { designIn, formOf, type DesignForm } from '../designs/design-form'

interface ReviewEdits {
  /** What the file holds, with the GM's edits in it. */
  edited: ComputedRef<Find[]>
  /** Why an edit cannot be used yet, by its place in the file. */
  faults: ComputedRef<Map<number, string>>
  formAt(place: number): DesignForm
  setCreature(place: number, stats: CreatureStats): undefined
}

/** The GM's changes to the stats under review. They last until another file is read. */
export function useReviewEdits(held: Ref<Find[]>): ReviewEdits {
  const forms = shallowReactive(new Map<number, DesignForm>())
  watch(held, () => forms.clear(), { flush: 'sync' })
  const creatures = shallowReactive(new Map<number, CreatureStats>())
  watch(held, () => creatures.clear(), { flush: 'sync' })
  const designs = computed(() => new Map([...forms].map(([place, form]) => [place, designIn(form)])))

  return {
    edited: computed(() =>
      held.value.map((find, place) => {
        if (find.kind === 'creature') return { ...find, creature: creatures.get(place) ?? find.creature }
        const design = designs.value.get(place)
        if (!design?.ok || !('design' in find)) return find
        return { ...find, design: design.value, findings: uncorrected(find.findings, find.design, design.value) }
      }),
    ),
    faults: computed(() => {
      const faults = [...designs.value].flatMap(([place, design]): [number, string][] =>
        design.ok ? [] : [[place, `${nameOfFind(held.value[place]!)}. ${design.message}`]],
      )
      return new Map(faults)
    }),
    setCreature: (place, stats) => void creatures.set(place, stats),
    formAt(place) {
      if (!forms.has(place)) forms.set(place, reactive(formOf((held.value[place] as { design: Design }).design)))
      return forms.get(place)!
    },
  }
}
