<script setup lang="ts">
import { computed } from 'vue'
import { fightOf } from '@shared/fights/encounters/fight'
import { sidesWords, stageWords } from '@shared/fights/encounters/words'
import type { Encounter } from '@shared/records/encounters'
import { weatherWords } from '@shared/ships/weather/words'
import { useCampaign } from '../stores/campaign'
import TagChip from '../ui/TagChip.vue'
import TileLink from '../ui/TileLink.vue'
import SeaPlot from './plot/SeaPlot.vue'
import { pathTo } from './tabs'

const props = defineProps<{ encounter: Encounter }>()
const campaign = useCampaign()
const fight = computed(() => fightOf(campaign.state, props.encounter))
</script>

<template>
  <li class="tile paper" :aria-label="encounter.name">
    <SeaPlot class="plot" :fight is-still />
    <div class="words stack tight">
      <div class="row spread">
        <h2 class="grow clipped">
          <TileLink :to="pathTo(encounter)">{{ encounter.name }}</TileLink>
        </h2>
        <TagChip :tone="encounter.stage === 'prepared' ? 'plain' : 'caution'">{{ stageWords(encounter) }}</TagChip>
      </div>
      <p v-for="side in sidesWords(fight)" :key="side" class="clipped" :title="side">{{ side }}</p>
      <p class="small faded clipped">{{ weatherWords(encounter.weather) }}</p>
    </div>
  </li>
</template>

<style scoped>
.tile {
  position: relative;
  overflow: hidden;
}

.plot {
  height: 160px;
  border-bottom: 1px solid var(--rule);
}

.words {
  padding: var(--space-3) var(--space-4);
}
</style>
