<script setup lang="ts">
import { Flame, Timer, X } from '@lucide/vue'
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import { effectWords, passiveScore, passiveWhy, qualityNow, qualityWhy } from '@shared/ships/crew/quality'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import PanelCard from '../ui/PanelCard.vue'
import EffectDialog from './EffectDialog.vue'
import ScoreScale from './ScoreScale.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const isAdding = ref(false)

const menu = [
  { label: 'Add a timed effect…', icon: Timer, run: () => (isAdding.value = true) },
  { label: 'Start a mutiny', icon: Flame, run: () => send({ type: 'mutiny.begin', ship: props.ship.id }) },
]
</script>

<template>
  <PanelCard title="Quality" hint="Their skill, health and discipline.">
    <template #actions><ActionMenu label="Effects and mutiny" :items="menu" /></template>
    <ScoreScale
      :ship
      score="quality"
      :now="qualityNow(ship, campaign.rules).score"
      :why="qualityWhy(ship, campaign.rules)"
    />
    <p class="row spread">
      <span class="faded">Loyalty and passive Perception</span>
      <b class="figures"
        ><ExplainedFigure :why="passiveWhy(ship, campaign.rules)">{{
          passiveScore(ship, campaign.rules)
        }}</ExplainedFigure></b
      >
    </p>
    <ul v-if="ship.crew.effects.length > 0">
      <li v-for="effect in ship.crew.effects" :key="effect.name" class="row">
        <p class="grow">
          <b>{{ effect.name }}:</b> {{ effectWords(effect) }}
        </p>
        <AppButton
          kind="quiet"
          :icon="X"
          :label="`End ${effect.name}`"
          @click="send({ type: 'effect.end', ship: ship.id, effect: effect.name })"
        />
      </li>
    </ul>
    <EffectDialog v-if="isAdding" :ship @close="isAdding = false" />
  </PanelCard>
</template>
