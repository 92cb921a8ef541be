<script setup lang="ts">
import { ShipWheel } from '@lucide/vue'
import { reactive } from 'vue'
import { PILOT_ABILITIES } from '@shared/records/hazards'
import type { Ship } from '@shared/records/ships'
import { peopleAboard } from '@shared/ships/crew/skills'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import { byNameOr, byWord } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SelectField from '../ui/SelectField.vue'
import { useResult } from './use-result'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const { result, roll } = useResult()
const form = reactive({
  by: null as string | null,
  ability: 'wis' as (typeof PILOT_ABILITIES)[number],
  dc: 15 as number | null,
})

function pilot(): Promise<void> {
  return roll({
    type: 'ship.pilot',
    ship: props.ship.id,
    by: form.by ?? undefined,
    ability: form.ability,
    dc: form.dc!,
  })
}
</script>

<template>
  <PanelCard title="A pilot check" hint="For a narrow channel, or an obstacle right in front of the ship.">
    <div class="terms">
      <SelectField
        v-model="form.by"
        label="At the helm"
        :options="byNameOr('The usual pilot', peopleAboard(campaign.state, ship))"
      />
      <SelectField v-model="form.ability" label="Ability" :options="byWord(PILOT_ABILITIES)" />
      <NumberField v-model="form.dc" label="DC" :min="0" :max="100" />
    </div>
    <div class="row">
      <AppButton :icon="ShipWheel" :disabled="form.dc === null" @click="pilot">Roll the pilot check</AppButton>
    </div>
    <NoticeBox v-if="result">{{ result }}</NoticeBox>
  </PanelCard>
</template>

<style scoped>
.terms {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 80px 64px;
  gap: var(--space-3);
}
</style>
