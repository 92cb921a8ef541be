<script setup lang="ts">
import { useFight } from '../use-fight'
import RangeBands from './RangeBands.vue'
import SeaPlot from './SeaPlot.vue'

defineProps<{ actorId?: string; targetId?: string }>()
const emit = defineEmits<{ pick: [id: string] }>()
const { fight, give } = useFight()
</script>

<template>
  <SeaPlot
    v-if="fight.encounter.hasMap"
    class="paper"
    :fight
    :actor-id
    :target-id
    @pick="emit('pick', $event)"
    @place="(who, at) => give({ type: 'encounter.set', who, ...at })"
  />
  <RangeBands v-else class="paper" :fight :actor-id :target-id @pick="emit('pick', $event)" />
</template>
