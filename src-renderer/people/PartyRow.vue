<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { capitalised, listed, spelledOut } from '@shared/basics/text/words'
import { ROLES } from '@shared/records/crew'
import { ABILITIES } from '@shared/records/designs'
import { personNamed } from '@shared/ships/crew/add-party'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import { faultsOf, isBlankRow, type PartyRow } from './party-form'

const ROLE_NAMES = ROLES.map((role) => capitalised(spelledOut(role)))

const { number } = defineProps<{ number: number; usualLevel: number; showsScores: boolean }>()
const emit = defineEmits<{ remove: [] }>()
const row = defineModel<PartyRow>({ required: true })
const campaign = useCampaign()

const known = computed(() => personNamed(campaign.state, row.value.name))
const faults = computed(() => faultsOf(row.value))
/** Half a role is no mistake while it is being typed. */
const isTypingRole = ref(false)
const roleFault = computed(() => (isTypingRole.value ? undefined : faults.value.role))
const labelled = (column: string): { label: string; hideLabel: true } => ({
  label: `${column}, row ${number}`,
  hideLabel: true,
})

const notes = computed(() => {
  const { proficiencies = [], notes = [] } = row.value.read ?? {}
  return [
    ...(known.value ? [`${known.value.name} is already in the campaign, and will be updated.`] : []),
    ...notes,
    ...(proficiencies.length > 0 ? [`Proficient: ${listed(proficiencies)}.`] : []),
  ].join(' ')
})
</script>

<template>
  <div class="party-row" role="group" :aria-label="`Row ${number}`">
    <TextField v-model="row.name" v-bind="labelled('Name')" :error="faults.name" />
    <NumberField v-model="row.level" v-bind="labelled('Level')" :min="1" :max="20" :placeholder="usualLevel" />
    <TextField
      v-model="row.role"
      v-bind="labelled('Role')"
      :suggestions="ROLE_NAMES"
      class="role"
      :error="roleFault"
      @focusin="isTypingRole = true"
      @focusout="isTypingRole = false"
    />
    <NumberField v-model="row.ac" v-bind="labelled('AC')" :min="0" :placeholder="known?.ac ?? undefined" />
    <NumberField v-model="row.hp" v-bind="labelled('HP')" :min="0" :placeholder="known?.hp ?? undefined" />
    <NumberField
      v-for="ability in showsScores ? ABILITIES : []"
      :key="ability"
      v-bind="labelled(capitalised(ability))"
      :model-value="row.scores[ability] ?? null"
      :min="0"
      :max="30"
      :placeholder="known?.abilities[ability] ?? 10"
      @update:model-value="row.scores[ability] = $event"
    />
    <input
      type="checkbox"
      :checked="known?.isPlayerCharacter ?? row.isPlayerCharacter"
      :disabled="known !== undefined"
      :aria-label="`Player character, row ${number}`"
      @change="row.isPlayerCharacter = !row.isPlayerCharacter"
    />
    <AppButton
      v-if="!isBlankRow(row)"
      kind="quiet"
      :icon="Trash2"
      :label="`Remove row ${number}`"
      @click="emit('remove')"
    />
    <p v-if="roleFault" class="notes small harm" aria-hidden="true">{{ roleFault }}</p>
    <p v-if="notes" class="notes small faded">{{ notes }}</p>
  </div>
</template>

<style scoped>
.party-row {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: start;
}

input {
  margin-top: var(--space-2);
  justify-self: center;
}

/* Its fault is too long for the column, so it is shown under the row. */
.role :deep(p) {
  display: none;
}

.notes {
  grid-column: 1 / -1;
  padding-block: var(--space-1);
}
</style>
