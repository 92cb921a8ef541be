<script setup lang="ts">
import { computed } from 'vue'
import { percentWords } from '@shared/basics/text/measures'
import type { FightOdds } from '@shared/fights/odds/odds'
import { ENDINGS, type Ending } from '@shared/fights/odds/trial'
import { ENDING_WORDS, oddsFacts } from '@shared/fights/odds/words'
import ExplainedFigure from '../../ui/ExplainedFigure.vue'
import { useFight } from '../use-fight'

const props = defineProps<{ odds: FightOdds }>()
const { fight } = useFight()

const COLOURS: Record<Ending, string> = {
  won: '--good',
  'they-escape': '--ink-sea',
  undecided: '--edge',
  'we-escape': '--caution',
  lost: '--accent',
}
const endings = computed(() => ENDINGS.filter((ending) => props.odds.endings[ending] > 0))
const facts = computed(() => oddsFacts(props.odds, fight.value.rules))
</script>

<template>
  <div class="split-bar" aria-hidden="true">
    <div
      v-for="ending in endings"
      :key="ending"
      :style="{ flex: odds.endings[ending], background: `var(${COLOURS[ending]})` }"
    />
  </div>
  <ul class="row wrap endings" aria-label="How it ends">
    <li v-for="ending in endings" :key="ending" class="row">
      <span class="key" :style="{ background: `var(${COLOURS[ending]})` }" />
      {{ ENDING_WORDS[ending] }} <b class="figures">{{ percentWords(odds.endings[ending]) }}</b>
    </li>
  </ul>
  <dl class="facts">
    <div v-for="{ label, usual, range, why } in facts" :key="label">
      <dt class="eyebrow">{{ label }}</dt>
      <dd class="figures">
        <ExplainedFigure :why>{{ usual }}</ExplainedFigure>
      </dd>
      <dd class="small faded">{{ range }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.split-bar {
  display: flex;
  gap: 2px;
  height: 22px;
  overflow: hidden;
  border-radius: var(--radius);
}

.endings {
  column-gap: var(--space-5);
}

.key {
  width: 10px;
  height: 10px;
  border-radius: 2px;
}
</style>
