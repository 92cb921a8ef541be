<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { fightOf } from '@shared/encounters/fight'
import type { Encounter } from '@shared/encounters/schema'
import { sidesWords, stageWords } from '@shared/encounters/tags'
import { weatherWords } from '@shared/weather/words'
import { useCampaign } from '../stores/campaign'
import TagChip from '../ui/TagChip.vue'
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
          <RouterLink :to="pathTo(encounter)">{{ encounter.name }}</RouterLink>
        </h2>
        <TagChip :tone="encounter.stage === 'prepared' ? 'plain' : 'caution'">{{ stageWords(encounter) }}</TagChip>
      </div>
      <p>{{ sidesWords(fight) }}</p>
      <p class="small faded clipped">{{ weatherWords(encounter.weather) }}</p>
    </div>
  </li>
</template>

<style scoped>
.tile {
  position: relative;
  overflow: hidden;
}

.tile:hover {
  border-color: var(--edge);
}

.plot {
  height: 160px;
  border-bottom: 1px solid var(--rule);
}

.words {
  padding: var(--space-3) var(--space-4);
}

a {
  color: inherit;
  text-decoration: none;
}

a::after {
  position: absolute;
  content: '';
  inset: 0;
}
</style>
