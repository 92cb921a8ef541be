<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { figure } from '@shared/basics/text/words'
import type { Voyage } from '@shared/records/voyages'
import { progressWords } from '@shared/sea/voyages/overview'
import { phaseOf, shipsNamed, type Phase } from '@shared/sea/voyages/voyages'
import { shipWords } from '@shared/sea/voyages/words'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import PhaseChip from './PhaseChip.vue'

const AT_FIRST = 6
const RANK: Record<Phase, number> = { stopped: 0, 'under-way': 0, planned: 1, arrived: 2, ended: 2 }

const props = defineProps<{ voyages: readonly Voyage[] }>()
const campaign = useCampaign()
const isOpen = ref(false)
const rows = computed(() =>
  props.voyages
    .map((voyage) => ({ voyage, phase: phaseOf(campaign.state, voyage) }))
    .reverse()
    .sort((a, b) => RANK[a.phase] - RANK[b.phase])
    .slice(0, isOpen.value ? undefined : AT_FIRST),
)
</script>

<template>
  <ul>
    <li v-for="{ voyage, phase } in rows" :key="voyage.id" :aria-label="voyage.name">
      <RouterLink class="hoverable row" :to="`/voyages/${voyage.id}`">
        <span class="grow lines">
          <b class="clipped">{{ voyage.name }}</b>
          <span class="small faded clipped">
            {{ shipWords(shipsNamed(campaign.state, voyage)) }} · {{ progressWords(campaign.state, voyage) }}
          </span>
        </span>
        <PhaseChip :phase />
      </RouterLink>
    </li>
  </ul>
  <AppButton v-if="voyages.length > AT_FIRST" kind="quiet" :aria-expanded="isOpen" @click="isOpen = !isOpen">
    {{ isOpen ? 'Show fewer' : `Show all ${figure(voyages.length)}` }}
  </AppButton>
</template>

<style scoped>
ul {
  margin-inline: calc(-1 * var(--space-2));
}

a {
  padding: 6px var(--space-2);
  border-radius: var(--radius);
  color: inherit;
  text-decoration: none;
}

.lines {
  display: grid;
}
</style>
