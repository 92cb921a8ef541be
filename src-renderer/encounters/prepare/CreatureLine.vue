<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue'
import { match } from '@shared/basics/lookup'
import { hasWords } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import { bestiaryOf } from '@shared/fights/creatures/bestiary'
import { nameOf, shipsIn } from '@shared/fights/encounters/fight'
import { usualDeck } from '@shared/fights/prepare/add-creatures'
import { MOST_COMBATANTS } from '@shared/records/encounters'
import { SIDES, type Side } from '@shared/records/fleets'
import NumberField from '../../ui/NumberField.vue'
import { byName, byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useFight } from '../use-fight'

const emit = defineEmits<{ change: [command: Command | null] }>()
const { fight, addressed } = useFight()
const form = reactive({ creature: '', count: null as number | null, where: 'usual', side: 'enemy' as Side })

const bestiary = computed(() => bestiaryOf(fight.value.state, fight.value.rules))
/** A few letters are enough, once they fit only one creature. */
const fitting = computed(() => bestiary.value.filter(({ name }) => hasWords(name, form.creature)))
const creature = computed(
  () => match(bestiary.value, form.creature.trim()) ?? (fitting.value.length === 1 ? fitting.value[0] : undefined),
)
const places = computed(() => {
  const deck = usualDeck(fight.value, creature.value ?? { speeds: {} }, form.side)
  const others = byName(shipsIn(fight.value).filter(({ id }) => id !== deck?.id))
  const water = { value: 'water', label: 'In the water' }
  return deck
    ? [{ value: 'usual', label: nameOf(fight.value, deck) }, ...others, water]
    : [{ ...water, value: 'usual' }, ...others]
})

watchEffect(() => {
  if (!places.value.some(({ value }) => value === form.where)) form.where = 'usual'
  const isReady = form.creature.trim() !== '' && (creature.value !== undefined || fitting.value.length === 0)
  const aboard = form.where === 'usual' ? undefined : form.where === 'water' ? null : form.where
  const chosen = { creature: creature.value?.id ?? form.creature, count: form.count ?? 1, side: form.side, aboard }
  emit('change', isReady ? addressed({ type: 'encounter.creature', ...chosen }) : null)
})

defineExpose({ clear: () => Object.assign(form, { creature: '', count: null }) })
</script>

<template>
  <div class="line">
    <TextField
      v-model="form.creature"
      label="Creature"
      placeholder="Pirate"
      :suggestions="bestiary.map(({ name }) => name)"
    />
    <NumberField v-model="form.count" label="Count" placeholder="1" :min="1" :max="MOST_COMBATANTS" />
    <SelectField v-model="form.where" label="Aboard" :options="places" />
    <SelectField v-model="form.side" label="Fights as" :options="byWord(SIDES)" />
    <slot />
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 3fr) 48px minmax(0, 2.6fr) 92px;
  grid-auto-flow: column;
  align-items: end;
  gap: var(--space-2);
}
</style>
