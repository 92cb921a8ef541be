<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, spelledOut } from '@shared/basics/text/words'
import { GROUP_KINDS, GROUP_RESULTS, type GroupHazard, type GroupResult } from '@shared/records/group-hazards'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import ZeroField from '../ui/ZeroField.vue'

const hazard = defineModel<GroupHazard | 'none' | null>('hazard', { required: true })
const result = defineModel<GroupResult | null>('result', { required: true })
const { kinds, dangerDcs } = useCampaign().rules.groupHazards

const hazards = [
  { value: null, label: 'Roll for it' },
  { value: 'none' as const, label: 'None' },
  ...GROUP_KINDS.map((value) => ({ value, label: kinds[value].name })),
]
const results = [
  { value: null, label: 'Roll for it' },
  ...GROUP_RESULTS.map((value) => ({ value, label: capitalised(spelledOut(value)) })),
]

const chosen = computed(() => (hazard.value === 'none' ? null : hazard.value))
const kind = computed({
  get: () => (hazard.value === 'none' ? 'none' : (hazard.value?.kind ?? null)),
  set(kind) {
    hazard.value = kind === null || kind === 'none' ? kind : { kind, dc: chosen.value?.dc ?? dangerDcs.ordinary }
  },
})
</script>

<!-- One ship's hazard on a prepared day. -->
<template>
  <div class="fields group" style="--field-width: 150px">
    <SelectField v-model="kind" label="New hazard" :options="hazards" />
    <ZeroField
      v-if="chosen"
      :model-value="chosen.dc"
      label="Hazard DC"
      :min="0"
      @update:model-value="hazard = { ...chosen, dc: $event }"
    />
    <SelectField v-model="result" label="Result of the group check" :options="results" />
  </div>
</template>

<style scoped>
.group {
  margin-top: var(--space-3);
}
</style>
