<script setup lang="ts">
import type { Procedure } from '@shared/records/procedures'
import type { Book } from '@shared/rulebooks/in-use'
import { PROCEDURES } from '@shared/rulebooks/procedures'
import { isOn } from '@shared/rulebooks/rules'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'

defineProps<{ book: Book }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()

/** It is off because something that it needs is off, so its own switch would do nothing. */
const isHeldOff = (procedure: Procedure): boolean =>
  !isOn(campaign.rules, procedure) && !campaign.state.ruleChoices.proceduresOff.includes(procedure)
</script>

<template>
  <AppDialog
    :title="book.title"
    description="Untick a rule to play without it. A rule that two rulebooks share has one switch."
    :width="720"
    @close="emit('close')"
    @submit="emit('close')"
  >
    <div class="procedures">
      <CheckField
        v-for="procedure in book.procedures"
        :key="procedure"
        :model-value="isOn(campaign.rules, procedure)"
        :disabled="isHeldOff(procedure)"
        :label="PROCEDURES[procedure].name"
        :hint="PROCEDURES[procedure].does"
        @update:model-value="send({ type: 'procedure.set', procedure, on: $event })"
      />
    </div>
    <template #actions><AppButton kind="primary" type="submit">Done</AppButton></template>
  </AppDialog>
</template>

<style scoped>
.procedures {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3) var(--space-4);
}
</style>
