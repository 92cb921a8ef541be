<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { shipsAtSea } from '@shared/sea/chart/marks'
import { shipWords } from '@shared/sea/voyages/words'
import { useCampaign } from '../stores/campaign'
import ChartMark from './ChartMark.vue'

const campaign = useCampaign()
const router = useRouter()
const sightings = computed(() => shipsAtSea(campaign.state))
</script>

<template>
  <ChartMark
    v-for="{ ships, at, heading, colour, voyageId } in sightings"
    :key="ships[0]!.id"
    class="ship"
    :at
    :label="`${shipWords(ships)}, at sea`"
    :choose="() => router.push(voyageId ? `/voyages/${voyageId}` : `/ships/${ships[0]!.id}`)"
  >
    <svg
      viewBox="-16 -16 32 32"
      :style="{ rotate: `${heading ?? 0}deg`, '--ink-colour': colour ?? undefined }"
      aria-hidden="true"
    >
      <path class="hull" d="M0-15C7-8 7 4 5 13H-5C-7 4-7-8 0-15Z" />
      <path v-if="heading !== null" class="sail" d="M-9-1Q0-8 9-1Q0-4-9-1ZM-10 7Q0 0 10 7Q0 4-10 7Z" />
    </svg>
    <template #caption
      ><i class="clipped">{{ shipWords(ships) }}</i></template
    >
  </ChartMark>
</template>

<style scoped>
.ship {
  --layer: 1;
  --caption-top: 0;
  --caption-shift: calc(-100% - 5px);
}

svg {
  position: absolute;
  width: 36px;
  overflow: visible;
}

.hull {
  fill: var(--ink-colour);
  stroke: var(--paper);
  stroke-width: 1.5;
}

.sail {
  fill: var(--on-accent);
  stroke: var(--spine);
  stroke-width: 0.7;
  stroke-linejoin: round;
}

i {
  font: italic 600 var(--text-m) var(--book);
}
</style>
