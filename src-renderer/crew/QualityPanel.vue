<script setup lang="ts">
import { Flame, Timer, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { effectWords, passiveScore, qualityNow } from '@shared/crew/quality'
import type { Ship } from '@shared/ships/schema'
import { signed } from '@shared/text/words'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import EffectDialog from './EffectDialog.vue'
import ScoreScale from './ScoreScale.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const isAdding = ref(false)

const hint = computed(() => {
  const { effects, quality } = props.ship.crew
  const own = effects.some((effect) => effect.quality !== 0) ? ` Their own score is ${signed(quality)}.` : ''
  return `Loyalty and passive Perception ${passiveScore(props.ship, campaign.rules)}.${own}`
})

const menu = [
  { label: 'Add a timed effect…', icon: Timer, run: () => (isAdding.value = true) },
  { label: 'Start a mutiny', icon: Flame, run: () => send({ type: 'mutiny.begin', ship: props.ship.id }) },
]
</script>

<template>
  <PanelCard title="Quality" :hint>
    <template #actions><ActionMenu label="Effects and mutiny" :items="menu" /></template>
    <ScoreScale :ship score="quality" :now="qualityNow(ship, campaign.rules).score" />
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
