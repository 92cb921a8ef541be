<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { counted, figure } from '@shared/basics/text/words'
import type { Comparison, ShipChange } from '@shared/campaign/backups/compare'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import ThenAndNow from './ThenAndNow.vue'

const props = defineProps<{ comparison: Comparison; isBusy: boolean }>()
const emit = defineEmits<{ takeShip: [id: string] }>()

const SINCE: Record<ShipChange['since'], string> = {
  added: 'This ship is not in the backup. Restoring everything removes her.',
  deleted: 'This ship is in the backup, but is no longer in the campaign.',
  changed: 'This ship has changed. Restoring only her does not change her chest or owners.',
}

const histories = computed(() =>
  [
    { ...props.comparison.undone, verb: 'undo' },
    { ...props.comparison.regained, verb: 'bring back' },
  ].filter(({ count }) => count > 0),
)
</script>

<template>
  <PanelCard v-if="comparison.figures.length + comparison.others.length > 0" title="The campaign">
    <ThenAndNow :figures="comparison.figures" />
    <ul v-if="comparison.others.length > 0">
      <li v-for="sentence in comparison.others" :key="sentence">{{ sentence }}</li>
    </ul>
  </PanelCard>
  <PanelCard v-for="(ship, place) in comparison.ships" :key="place" :title="ship.name" :hint="SINCE[ship.since]">
    <template v-if="ship.id" #actions>
      <AppButton :icon="Undo2" :disabled="isBusy" @click="emit('takeShip', ship.id)">Restore this ship</AppButton>
    </template>
    <ThenAndNow :figures="ship.figures" />
  </PanelCard>
  <PanelCard
    v-for="{ verb, count, latest } in histories"
    :key="verb"
    :title="`Restoring would ${verb} ${counted(count, 'change')}`"
  >
    <ul class="stack tight">
      <li v-for="(summary, place) in latest" :key="place">{{ summary }}</li>
      <li v-if="count > latest.length" class="faded">And {{ figure(count - latest.length) }} earlier.</li>
    </ul>
  </PanelCard>
</template>
