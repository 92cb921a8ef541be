<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import type { Pin } from '@shared/records/voyages'
import type { Weather } from '@shared/records/weather'
import { pinnedEncounter } from '@shared/sea/voyages/waypoints'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import NoticeBox from '../ui/NoticeBox.vue'

const props = defineProps<{ pin: Pin; weather: Weather | null }>()
const campaign = useCampaign()
const router = useRouter()
const encounter = computed(() => pinnedEncounter(campaign.state, props.pin))
const isOver = computed(() => encounter.value?.stage === 'aftermath' || encounter.value?.stage === 'closed')

/** An encounter that has not begun takes the day's weather. */
async function open(): Promise<void> {
  const { id, stage } = encounter.value!
  if (stage === 'prepared' && props.weather)
    await send({ type: 'encounter.edit', encounter: id, weather: props.weather })
  await router.push(`/encounters/${id}`)
}
</script>

<template>
  <NoticeBox :tone="isOver ? 'plain' : 'caution'" class="stack tight">
    <p class="eyebrow">You pinned this here</p>
    <p v-if="pin.note" class="book prose">{{ pin.note }}</p>
    <p v-if="encounter && isOver">
      <RouterLink :to="`/encounters/${encounter.id}/aftermath`">{{ encounter.name }}</RouterLink> has been played.
    </p>
    <div v-else-if="encounter" class="row">
      <AppButton :icon="Swords" @click="open"
        ><span class="clipped"
          >{{ encounter.stage === 'prepared' ? 'Run' : 'Continue' }} {{ encounter.name }}</span
        ></AppButton
      >
    </div>
  </NoticeBox>
</template>

<style scoped>
button {
  max-width: 100%;
}
</style>
