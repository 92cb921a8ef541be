<script setup lang="ts">
import { computed } from 'vue'
import { creatureBlock, type BlockStats } from '@shared/fights/creatures/block'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ creature: BlockStats }>()
const campaign = useCampaign()
const block = computed(() => creatureBlock(props.creature, campaign.rules))
</script>

<template>
  <article class="block paper" :aria-label="`Stat block of ${block.name}`">
    <div class="head stack tight">
      <h2>{{ block.name }}</h2>
      <p class="book faded">
        <i>{{ block.kindLine }}</i>
      </p>
    </div>
    <dl class="facts">
      <div v-for="{ label, value } in block.vitals" :key="label">
        <dt class="eyebrow">{{ label }}</dt>
        <dd class="figures">{{ value }}</dd>
      </div>
    </dl>
    <dl class="abilities">
      <div v-for="{ label, score, save } in block.abilities" :key="label">
        <dt class="eyebrow">{{ label }}</dt>
        <dd class="figures">{{ score }}</dd>
        <dd class="small faded figures">save {{ save }}</dd>
      </div>
    </dl>
    <dl v-if="block.parts.length > 0" class="parts">
      <template v-for="{ title, entries } in block.parts" :key="title">
        <dt class="eyebrow">{{ title }}</dt>
        <dd class="stack tight">
          <p v-for="({ lead, text }, place) in entries" :key="place" class="book prose">
            <b>{{ lead }}.</b> {{ text }}
          </p>
        </dd>
      </template>
    </dl>
  </article>
</template>

<style scoped>
.block {
  --fact-width: 56px;
  overflow: clip;
  overflow-wrap: anywhere;
}

.head {
  padding: var(--space-3) var(--space-4);
}

.head h2 {
  font-size: var(--text-xl);
}

.eyebrow {
  color: var(--accent);
}

.abilities {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: var(--space-1);
  padding: var(--space-2);
  text-align: center;
}

.parts {
  display: grid;
  grid-template-columns: 92px minmax(0, 1fr);
  align-items: baseline;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-4) var(--space-4);
  border-top: 2px solid var(--accent);
}
</style>
