<script setup lang="ts">
import { CalendarCheck, Flag, Hourglass, Moon } from '@lucide/vue'
import { computed } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { moonLines } from '@shared/basics/calendar/moons'
import { formatFullDay } from '@shared/basics/calendar/week'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import { useDialog } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import AdvanceDialog from './AdvanceDialog.vue'
import DateDialog from './DateDialog.vue'
import DueList from './DueList.vue'
import MonthPage from './MonthPage.vue'
import YearPanel from './YearPanel.vue'

const campaign = useCampaign()
const moons = computed(() => moonLines(campaign.state.calendar, campaign.state.day))
const dialog = useDialog('advance', 'today', 'start')
</script>

<template>
  <div class="split">
    <PanelCard
      :title="formatFullDay(campaign.state.calendar, campaign.state.day)"
      :hint="`The campaign began on ${formatDay(campaign.state.calendar, 0)}.`"
    >
      <p v-if="moons.length > 0" class="icon-line">
        <Moon :size="16" aria-hidden="true" /><span class="grow prose">{{ moons.join('\n') }}</span>
      </p>
      <MonthPage />
      <div class="row wrap">
        <AppButton :icon="Hourglass" @click="dialog = 'advance'">Advance time</AppButton>
        <AppButton :icon="CalendarCheck" @click="dialog = 'today'">Set the date</AppButton>
        <AppButton :icon="Flag" @click="dialog = 'start'">Change the start date</AppButton>
      </div>
      <DueList title="Coming up" />
    </PanelCard>
    <YearPanel />
  </div>
  <AdvanceDialog v-if="dialog === 'advance'" @close="dialog = null" />
  <DateDialog v-else-if="dialog" :which="dialog" @close="dialog = null" />
</template>
