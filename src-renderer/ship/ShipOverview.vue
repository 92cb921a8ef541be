<script setup lang="ts">
import { computed, ref } from 'vue'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import type { Ship } from '@shared/records/ships'
import { useCampaign } from '../stores/campaign'
import ShipDrawing from '../ui/ShipDrawing.vue'
import StatBlockView from '../ui/StatBlockView.vue'
import TagChip from '../ui/TagChip.vue'
import DamagePanel from './DamagePanel.vue'
import FateNotice from './FateNotice.vue'
import NotesPanel from './NotesPanel.vue'
import PlayersPanel from './PlayersPanel.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const block = computed(() => statBlock(campaign.state, props.ship))

const chosen = ref<string>()
const picked = computed({
  get: () => (block.value.parts.find((part) => part.id === chosen.value) ?? block.value.parts[0]!).id,
  set: (id) => (chosen.value = id),
})
</script>

<template>
  <FateNotice v-if="ship.fate" :ship />
  <div class="split">
    <div class="stack loose">
      <figure class="paper stack tight">
        <ShipDrawing :block pickable @pick="picked = $event" />
        <figcaption class="stack tight">
          <p v-if="block.alerts.length > 0" class="row wrap">
            <TagChip v-for="alert in block.alerts" :key="alert" tone="harm">{{ alert }}</TagChip>
          </p>
          <p class="book faded">
            <i>{{ block.whereLine }}</i>
          </p>
        </figcaption>
      </figure>
      <DamagePanel v-model:part="picked" :ship :parts="block.parts" />
      <NotesPanel :ship />
      <PlayersPanel :ship />
    </div>
    <StatBlockView v-model:picked="picked" :block headless />
  </div>
</template>

<style scoped>
figure {
  padding: var(--space-3);
}

figure svg {
  max-height: 30vh;
}

figcaption {
  align-items: center;
  text-align: center;
}
</style>
