<script setup lang="ts">
import { useCampaign } from '../stores/campaign'
import { byNameOr } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'
import { useShipsReview } from './ships-review'

const campaign = useCampaign()
const { fleet, isDesignsOnly } = useShipsReview()
</script>

<template>
  <SegmentedField
    v-model="isDesignsOnly"
    label="Import vehicles as"
    :options="[
      { value: false, label: 'Ships' },
      { value: true, label: 'Designs only' },
    ]"
  />
  <SelectField
    v-if="!isDesignsOnly"
    v-model="fleet"
    class="fleet-choice"
    label="Into fleet"
    :options="byNameOr('No fleet', campaign.fleets)"
  />
</template>

<style scoped>
.fleet-choice {
  min-width: 140px;
}
</style>
