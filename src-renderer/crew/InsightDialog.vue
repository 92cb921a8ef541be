<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const by = ref<string | null>(null)
const dc = ref<number | null>(null)
</script>

<template>
  <CommandDialog
    title="Read their mood"
    description="A Wisdom (Insight) check. Her own officers add morale to it, as a sullen crew hides its mind from them."
    action="Make the check"
    :command="{ type: 'crew.read', ship: ship.id, by, dc: dc ?? undefined }"
  >
    <div class="fields">
      <SelectField v-model="by" label="Who" :options="byNameOr('Her shrewdest officer', campaign.people)" />
      <NumberField v-model="dc" label="DC" :min="0" :placeholder="campaign.rules.crew.insightDc" />
    </div>
  </CommandDialog>
</template>
