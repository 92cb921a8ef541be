<script setup lang="ts">
import { computed } from 'vue'
import { active } from '@shared/basics/lookup'
import { useCampaign } from '../stores/campaign'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const note = defineModel<string>('note', { required: true })
const encounter = defineModel<string | null>('encounter', { required: true })
const campaign = useCampaign()
const encounters = computed(() =>
  active(campaign.state.encounters).filter(({ id, stage }) => stage !== 'closed' || id === encounter.value),
)
</script>

<template>
  <div class="fields">
    <TextField v-model="note" label="Pin a note" hint="Only you see it. Sailing stops here." multiline />
    <SelectField
      v-model="encounter"
      label="Pin an encounter"
      :hint="encounters.length === 0 ? 'Prepare one under Encounters first.' : undefined"
      :options="byNameOr('None', encounters)"
    />
  </div>
</template>
