<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import { differences } from '@shared/ships/differences'
import { figuresOf } from '@shared/ships/figures'
import type { Ship } from '@shared/ships/schema'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ ship: Ship; after: Ship }>()
const campaign = useCampaign()

const changes = computed(() =>
  differences(figuresOf(props.ship, campaign.rules), figuresOf(props.after, campaign.rules)),
)
</script>

<!-- A ship's figures before and after a command that has not been sent. -->
<template>
  <dl v-if="changes.length > 0" class="changes">
    <template v-for="change in changes" :key="change.label">
      <dt class="faded">{{ change.label }}</dt>
      <dd>
        <span class="faded">{{ change.from }}</span>
        <ArrowRight :size="13" class="faded" role="img" aria-label="becomes" />
        <b>{{ change.to }}</b>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
.changes {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 2px var(--space-3);
  font-variant-numeric: tabular-nums;
}

dd {
  text-align: right;
}

svg {
  margin: 0 var(--space-1) -2px;
}
</style>
