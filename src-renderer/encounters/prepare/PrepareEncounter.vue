<script setup lang="ts">
import { Scale, Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import { flagshipOf } from '@shared/fights/encounters/standing'
import AppButton from '../../ui/AppButton.vue'
import CheckField from '../../ui/CheckField.vue'
import PanelCard from '../../ui/PanelCard.vue'
import TheWaters from '../plot/TheWaters.vue'
import { useFight } from '../use-fight'
import CombatantDialog from './CombatantDialog.vue'
import FigureSetting from './FigureSetting.vue'
import MusterPanel from './MusterPanel.vue'
import StyleField from './StyleField.vue'
import SurroundingsPanel from './SurroundingsPanel.vue'
import WordsSetting from './WordsSetting.vue'

const { fight, give } = useFight()
const encounter = computed(() => fight.value.encounter)
const editing = ref<string>()
const edited = computed(() => encounter.value.combatants[editing.value ?? ''])
</script>

<template>
  <div class="prepare">
    <div class="stack loose">
      <SurroundingsPanel />
      <MusterPanel @edit="editing = $event" />
      <PanelCard title="3. The players' intent"
        ><WordsSetting field="partyIntent" label="What they are likely to try"
      /></PanelCard>
      <PanelCard
        title="4. The other side's intent"
        hint="Each ship and monster also has its own intent, which the odds use."
      >
        <WordsSetting field="otherIntent" label="What they want, and when they give up" />
        <FigureSetting field="lastRound" label="They leave after round" placeholder="Never" />
      </PanelCard>
      <PanelCard title="5. How to play it">
        <StyleField
          :model-value="encounter.style"
          @update:model-value="give({ type: 'encounter.edit', style: $event })"
        />
        <CheckField
          :model-value="!encounter.hasMap"
          label="Use range bands only"
          hint="For play with no map. Turning is free, and you choose which side of a ship fires."
          @update:model-value="give({ type: 'encounter.edit', hasMap: !$event })"
        />
        <WordsSetting field="notes" label="Notes for game night" />
      </PanelCard>
    </div>
    <div class="stack sticky">
      <div class="row">
        <span class="grow" />
        <AppButton :icon="Scale" :to="`/encounters/${encounter.id}/weigh`">See the odds</AppButton>
        <AppButton kind="primary" :icon="Swords" :to="`/encounters/${encounter.id}/run`">Run the encounter</AppButton>
      </div>
      <p v-if="encounter.hasMap" class="small faded">Drag a ship to place her.</p>
      <TheWaters class="waters" :actor-id="flagshipOf(fight)?.id" @pick="editing = $event" />
    </div>
    <CombatantDialog
      v-if="edited && edited.body.kind !== 'barrel'"
      :kind="edited.body.kind"
      :one="edited"
      @close="editing = undefined"
    />
  </div>
</template>

<style scoped>
.prepare {
  display: grid;
  grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
  align-items: start;
  gap: var(--space-4);
  --field-width: 108px;
}

.waters {
  height: calc(100vh - 214px);
}

/* It may lie over the margin at the foot of the page, so that its buttons are never pushed off the top. */
.sticky {
  margin-bottom: -56px;
}
</style>
