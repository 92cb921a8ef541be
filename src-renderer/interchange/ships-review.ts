import { computed, ref, shallowRef, watch } from 'vue'
import type { FileOf } from './import-file'
import { keptReview } from './kept-review'
import { useReviewEdits } from './review-edits'

/** The file of ships under review, with all that the GM has chosen and corrected. */
export const useShipsReview = keptReview(() => {
  const file = shallowRef<FileOf<'ships'> | null>(null)
  const held = computed(() => (file.value ? [...file.value.ships, ...file.value.extras] : []))
  const ticked = ref<number[]>([])
  const shown = ref(0)
  /** Counts the files that were read, so that the review starts afresh with each. */
  const reading = ref(0)
  const fleet = ref<string | null>(null)
  const isDesignsOnly = ref(false)
  watch(held, (things) => {
    ticked.value = [...things.keys()]
    shown.value = 0
    reading.value++
    if (things.length === 0) [fleet.value, isDesignsOnly.value] = [null, false]
  })
  return { file, held, ticked, shown, reading, fleet, isDesignsOnly, ...useReviewEdits(held) }
})
