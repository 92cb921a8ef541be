<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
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

/** An encounter that has not begun takes the day's weather. */
async function open(): Promise<void> {
  const { id, stage } = encounter.value!
  if (stage === 'prepared' && props.weather)
    await send({ type: 'encounter.edit', encounter: id, weather: props.weather })
  await router.push(`/encounters/${id}`)
}
</script>

<template>
  <NoticeBox tone="caution" class="stack tight">
    <p class="eyebrow">You pinned this here</p>
    <p v-if="pin.note" class="book prose">{{ pin.note }}</p>
    <div v-if="encounter" class="row">
      <AppButton :icon="Swords" @click="open"
        ><span class="clipped">Run {{ encounter.name }}</span></AppButton
      >
    </div>
  </NoticeBox>
</template>

<style scoped>
button {
  max-width: 100%;
}
</style>
