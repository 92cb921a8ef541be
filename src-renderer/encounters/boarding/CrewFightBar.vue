<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { figure } from '@shared/basics/text/words'
import { fightersOf, hasFought, likelyLosses, type CrewFight } from '@shared/fights/boarding/crews'
import { namesOf } from '@shared/fights/encounters/fight'
import AppButton from '../../ui/AppButton.vue'
import { useFight } from '../use-fight'

const props = defineProps<{ crews: CrewFight }>()
const { fight, give } = useFight()
const isDone = computed(() => hasFought(fight.value, props.crews))
const sides = computed(() => {
  const both = [props.crews.boarders, [props.crews.boarded]]
  return both.map((ships, place) => ({
    strength: `${namesOf(fight.value, ships)} ${figure(fightersOf(fight.value, ships))}`,
    losses: figure(likelyLosses(fight.value, ships, both[1 - place]!)),
  }))
})
</script>

<template>
  <div class="row small" role="group" aria-label="The crews">
    <p class="grow">
      <b>Crews:</b> {{ sides[0]!.strength }} against {{ sides[1]!.strength }}.
      <span class="faded">
        {{
          isDone ? 'They have fought this round.' : `They will lose about ${sides[0]!.losses} and ${sides[1]!.losses}.`
        }}
      </span>
    </p>
    <AppButton
      :icon="Swords"
      :disabled="isDone || fight.encounter.stage !== 'fight'"
      @click="give({ type: 'fight.crews', who: crews.boarded.id })"
      >Roll for the crews</AppButton
    >
  </div>
</template>
