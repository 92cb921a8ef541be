<script setup lang="ts">
import { computed } from 'vue'
import { creatureOf, everyone, nameOf } from '@shared/fights/encounters/fight'
import { absence } from '@shared/fights/encounters/standing'
import { groupName, inGroups } from '@shared/fights/turns/groups'
import AppButton from '../../ui/AppButton.vue'
import SelectField from '../../ui/SelectField.vue'
import TagChip from '../../ui/TagChip.vue'
import { useFight } from '../use-fight'

defineProps<{ canSave: boolean }>()
const picked = defineModel<string[]>({ required: true })
const saved = defineModel<string[]>('saved', { required: true })
const { fight } = useFight()

const name = (id: string): string => nameOf(fight.value, fight.value.encounter.combatants[id]!)
const without = (ids: string[], id: string): string[] => ids.filter((other) => other !== id)

/** An option's value is one id, or the ids of a whole group. */
const options = computed(() => {
  const left = everyone(fight.value).filter(
    (one) => creatureOf(one) && !absence(fight.value, one) && !picked.value.includes(one.id),
  )
  const choices = inGroups(left).flatMap((group) =>
    group.length > 1 ? [group, ...group.map((one) => [one])] : [group],
  )
  return [
    { value: '', label: picked.value.length > 0 ? 'Add another…' : 'Choose who, or click counters…' },
    ...choices.map((group) => ({ value: group.map(({ id }) => id).join('\n'), label: groupName(group) })),
  ]
})
</script>

<template>
  <div v-if="picked.length > 0" class="row wrap tight" role="group" aria-label="Chosen creatures">
    <TagChip v-for="id in picked" :key="id" :tone="canSave && saved.includes(id) ? 'good' : 'plain'">
      <span class="row tight">
        <label v-if="canSave" class="row tight" :title="`Tick if ${name(id)} has saved`">
          <input v-model="saved" type="checkbox" :value="id" :aria-label="`${name(id)} saved`" />
          {{ name(id) }}
        </label>
        <template v-else>{{ name(id) }}</template>
        <button type="button" :aria-label="`Leave out ${name(id)}`" @click="picked = without(picked, id)">×</button>
      </span>
    </TagChip>
  </div>
  <div class="row">
    <SelectField
      class="grow"
      model-value=""
      label="Choose creatures"
      hide-label
      :options
      @update:model-value="picked = [...picked, ...$event.split('\n')]"
    />
    <AppButton v-if="picked.length > 1" kind="quiet" @click="picked = []">Clear</AppButton>
  </div>
</template>
