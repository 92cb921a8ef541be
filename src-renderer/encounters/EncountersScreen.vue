<script setup lang="ts">
import { PawPrint, Plus, Swords } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { active } from '@shared/basics/lookup'
import { EXAMPLE_IDS, EXAMPLES } from '@shared/fights/prepare/examples'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { openedByLink } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import EncounterTile from './EncounterTile.vue'
import NewEncounterDialog from './NewEncounterDialog.vue'
import { pathTo } from './tabs'

const campaign = useCampaign()
const adding = shallowRef<{ example?: (typeof EXAMPLE_IDS)[number] }>()
openedByLink({ encounter: () => (adding.value = {}) })
const all = computed(() => active(campaign.state.encounters))
const open = computed(() =>
  all.value
    .filter(({ stage }) => stage !== 'closed')
    .sort((a, b) => Number(a.stage === 'prepared') - Number(b.stage === 'prepared')),
)
const closed = computed(() => all.value.filter(({ stage }) => stage === 'closed').reverse())
</script>

<template>
  <ScreenFrame title="Encounters" subtitle="Prepare a sea fight, check the odds, and run it">
    <template #actions
      ><AppButton :icon="PawPrint" to="/bestiary">Bestiary</AppButton
      ><AppButton kind="primary" :icon="Plus" @click="adding = {}">New encounter</AppButton></template
    >
    <ul v-if="open.length > 0" class="tiles" aria-label="Encounters">
      <EncounterTile v-for="encounter in open" :key="encounter.id" :encounter />
    </ul>
    <EmptyState
      v-else
      :icon="Swords"
      title="No open encounters"
      text="Set the weather, choose who is there, and save it for game night. Or start from an example."
    >
      <AppButton kind="primary" :icon="Plus" @click="adding = {}">Prepare an encounter</AppButton>
    </EmptyState>
    <div class="halves">
      <PanelCard
        v-for="example in EXAMPLE_IDS"
        :key="example"
        :title="EXAMPLES[example].name"
        hint="An example based on Naval Combat."
      >
        <template #actions><AppButton @click="adding = { example }">Use this example</AppButton></template>
        <p class="book">{{ EXAMPLES[example].blurb }}</p>
      </PanelCard>
    </div>
    <PanelCard v-if="closed.length > 0" title="Closed encounters">
      <p v-for="encounter in closed" :key="encounter.id" class="row">
        <RouterLink class="name quiet-link clipped" :to="pathTo(encounter)"
          ><b>{{ encounter.name }}</b></RouterLink
        >
        <span class="grow clipped faded">{{ encounter.outcome.join(' ') }}</span>
      </p>
    </PanelCard>
    <NewEncounterDialog v-if="adding" :example="adding.example" @close="adding = undefined" />
  </ScreenFrame>
</template>

<style scoped>
.tiles {
  --tile-width: 340px;
  gap: var(--space-4);
}

.halves {
  align-items: stretch;
}

.name {
  max-width: 40%;
}
</style>
