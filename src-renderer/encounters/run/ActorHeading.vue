<script setup lang="ts">
import { Pencil, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { creatureOf, nameOf } from '@shared/fights/encounters/fight'
import { tagsOf } from '@shared/fights/encounters/tags'
import { defenceWords, figureWords } from '@shared/fights/encounters/words'
import type { Combatant } from '@shared/records/encounters'
import AppButton from '../../ui/AppButton.vue'
import TagChip from '../../ui/TagChip.vue'
import CombatantDialog from '../prepare/CombatantDialog.vue'
import { useFight } from '../use-fight'

const props = defineProps<{ one: Combatant }>()
const { fight, give } = useFight()
const isEditing = ref(false)
const name = computed(() => nameOf(fight.value, props.one))
const defences = computed(() => {
  const creature = creatureOf(props.one)
  return creature && defenceWords(creature)
})
const tags = computed(() => tagsOf(fight.value, props.one))
</script>

<template>
  <div class="row">
    <div class="grow">
      <h2 class="clipped" :title="name">{{ name }}</h2>
      <p class="small faded">{{ figureWords(fight, one) }}</p>
    </div>
    <AppButton
      v-if="one.body.kind === 'barrel'"
      kind="quiet"
      :icon="X"
      :label="`Remove ${name}`"
      @click="give({ type: 'encounter.remove', who: one.id })"
    />
    <AppButton v-else kind="quiet" :icon="Pencil" :label="`Change ${name}`" @click="isEditing = true" />
  </div>
  <p v-if="defences" class="small faded">{{ defences }}</p>
  <div v-if="tags.length > 0" class="row wrap tight">
    <TagChip v-for="({ label, tone, effect, condition }, place) in tags" :key="place" :tone>
      {{ label }}
      <button
        v-if="effect || condition"
        type="button"
        :aria-label="`End: ${label}`"
        :title="`End: ${label}`"
        @click="
          give(
            effect
              ? { type: 'fight.clear', who: one.id, effect }
              : { type: 'fight.end-condition', who: one.id, name: condition! },
          )
        "
      >
        ×
      </button>
    </TagChip>
  </div>
  <CombatantDialog
    v-if="isEditing && one.body.kind !== 'barrel'"
    :kind="one.body.kind"
    :one
    @close="isEditing = false"
  />
</template>

<style scoped>
.tags button {
  padding-inline: var(--space-1);
}
</style>
