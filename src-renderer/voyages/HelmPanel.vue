<script setup lang="ts">
import { Dices, Eye, Pencil, Sailboat, Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { formatDay } from '@shared/basics/calendar/calendar'
import type { CommandOf } from '@shared/campaign/commands'
import type { Voyage } from '@shared/records/voyages'
import { allOpenPlay } from '@shared/sea/doing/busy'
import { daysAhead } from '@shared/sea/voyages/outlook'
import { isRolled } from '@shared/sea/voyages/prepare'
import { shipsForScene } from '@shared/sea/voyages/scenes'
import OpenPlayNotice from '../encounters/OpenPlayNotice.vue'
import { useCampaign } from '../stores/campaign'
import { preference } from '../stores/preferences'
import { send } from '../stores/send'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import PanelCard from '../ui/PanelCard.vue'
import DayAhead from './DayAhead.vue'
import DayDialog from './DayDialog.vue'
import { readyDice } from './helm'
import WeatherMark from '../weather/WeatherMark.vue'

const props = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
const router = useRouter()
const realDice = preference('voyage-real-dice', true)
const isOverruling = ref(false)
const isSailing = ref(false)

const isHeldUp = computed(() => isSailing.value || allOpenPlay(campaign.state).length > 0)

const number = computed(() => props.voyage.days + 1)
const plan = computed(() => props.voyage.prepared[number.value])
const day = computed(() => daysAhead(campaign.state, props.voyage, campaign.rules).next().value)
const forScene = computed(() => shipsForScene(campaign.state, props.voyage, campaign.rules))

async function sail(span: Pick<CommandOf<'voyage.sail'>, 'until' | 'realDice'>): Promise<void> {
  if (span.realDice) readyDice()
  isSailing.value = true
  await send({ type: 'voyage.sail', voyage: props.voyage.id, ...span }).finally(() => (isSailing.value = false))
}

const sceneItems = computed(() =>
  forScene.value.map(({ id, name, scene }) => ({
    label: scene ? `${name}, in progress` : name,
    run: () => playScene(id),
  })),
)

async function playScene(shipId: string): Promise<void> {
  const { id, stage } = props.voyage
  if (stage === 'sailing' || (await send({ type: 'voyage.start', voyage: id })))
    await router.push(`/ships/${shipId}/scene?hazard`)
}
</script>

<template>
  <PanelCard :title="`Next: day ${number}`" :hint="formatDay(campaign.state.calendar, campaign.state.day + 1)">
    <template #actions>
      <AppButton
        v-if="!isRolled(plan)"
        kind="quiet"
        :icon="Eye"
        label="Roll its weather and event now"
        @click="send({ type: 'voyage.prepare', voyage: voyage.id, days: 1 })"
      />
      <AppButton kind="quiet" :icon="Pencil" label="Change its weather or event" @click="isOverruling = true" />
    </template>
    <WeatherMark v-if="plan?.weather" :weather="plan.weather" />
    <DayAhead v-if="day" :voyage :day />
    <OpenPlayNotice />
    <div class="row wrap">
      <AppButton kind="primary" :icon="realDice ? Dices : Sailboat" :disabled="isHeldUp" @click="sail({ realDice })"
        >Sail a day</AppButton
      >
      <CheckField v-model="realDice" label="With real dice" />
    </div>
    <div class="row wrap">
      <AppButton :disabled="isHeldUp" @click="sail({ until: 'news' })">Sail until something happens</AppButton>
      <AppButton :disabled="isHeldUp" @click="sail({ until: 'port' })">Sail to the end</AppButton>
      <ActionMenu v-if="forScene.length > 0 && voyage.members.length > 1" label="A crew scene for" :items="sceneItems">
        <AppButton :icon="Swords">A crew scene for…</AppButton>
      </ActionMenu>
      <AppButton v-else-if="forScene[0]" :icon="Swords" @click="playScene(forScene[0].id)">
        {{ forScene[0].scene ? 'Continue the crew scene' : 'Play it as a crew scene' }}
      </AppButton>
      <AppButton
        v-if="voyage.stage === 'planned'"
        title="No day passes now. The ships sail whenever you advance time."
        @click="send({ type: 'voyage.start', voyage: voyage.id })"
      >
        Start the voyage
      </AppButton>
    </div>
    <DayDialog v-if="isOverruling" :voyage :day="number" @close="isOverruling = false" />
  </PanelCard>
</template>
