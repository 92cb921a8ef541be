<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, counted } from '@shared/basics/text/words'
import { METHODS } from '@shared/shipyard/repairs/methods'
import type { Quote } from '@shared/shipyard/repairs/quote'
import { estimateWords } from '@shared/shipyard/repairs/quote-words'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import RangeBar from '../ui/RangeBar.vue'
import TagChip from '../ui/TagChip.vue'

const props = defineProps<{ quote: Quote; scale: { days: number; total: number } }>()
const words = computed(() => props.quote.estimate && estimateWords(props.quote.method, props.quote.estimate))
</script>

<template>
  <li class="quote" :aria-label="METHODS[quote.method].name">
    <div class="stack tight">
      <h3 :class="{ faded: !words }">
        <ExplainedFigure :why="quote.terms">{{ METHODS[quote.method].name }}</ExplainedFigure>
      </h3>
      <slot name="by" />
      <p v-if="words && (quote.isCheapest || quote.isQuickest || !quote.isComplete)" class="tags row tight wrap">
        <TagChip v-if="quote.isCheapest" tone="good">Cheapest</TagChip>
        <TagChip v-if="quote.isQuickest" tone="good">Quickest</TagChip>
        <TagChip v-if="!quote.isComplete" tone="caution">
          {{ quote.obstacles.length > 0 ? `Only ${counted(quote.shipIds.length, 'ship')}` : 'Hull stays at 0 HP' }}
        </TagChip>
      </p>
    </div>
    <template v-if="words && quote.estimate">
      <div>
        <b class="figures">{{ capitalised(words.time) }}</b>
        <RangeBar :spread="quote.estimate.days" :scale="scale.days" :is-best="quote.isQuickest" />
        <p class="small faded">{{ [words.timeRange, words.effort].filter(Boolean).join(' · ') }}</p>
      </div>
      <div>
        <p class="cost row spread wrap">
          <b class="figures">{{ capitalised(words.cost) }}</b>
          <span class="small faded figures clipped">{{ words.costRange }}</span>
        </p>
        <RangeBar :spread="quote.estimate.total" :scale="scale.total" :is-best="quote.isCheapest" />
        <p class="small faded">{{ words.parts }}</p>
      </div>
      <div class="actions row tight"><slot /></div>
    </template>
    <p v-else class="closed faded">{{ quote.obstacles[0] }}</p>
  </li>
</template>

<style scoped>
.quote {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: start;
  padding-block: var(--space-3);
  border-top: 1px solid var(--rule);
}

.cost {
  row-gap: 0;
}

.closed {
  grid-column: 2 / -1;
}
</style>
