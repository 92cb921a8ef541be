<script setup lang="ts">
import type { Leg } from '@shared/records/voyages'
import { hazardWords } from '@shared/sea/voyages/words'
import TagChip from '../ui/TagChip.vue'

defineProps<{ leg: Pick<Leg, 'hazard' | 'lostDc'> }>()
</script>

<template>
  <span v-if="leg.hazard || leg.lostDc !== null" class="waters row wrap">
    <TagChip v-if="leg.hazard" tone="harm" class="clipped">{{ hazardWords(leg.hazard) }}</TagChip>
    <TagChip v-if="leg.lostDc !== null">Navigate, DC {{ leg.lostDc }}</TagChip>
  </span>
</template>

<style scoped>
.waters,
.waters > * {
  max-width: 100%;
}
</style>
