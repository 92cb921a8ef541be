<script setup lang="ts">
import { Handshake, PenLine, Undo2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { counted } from '@shared/basics/text/words'
import { complicationWords, isComplicationOver } from '@shared/company/managed/complications'
import type { Ship } from '@shared/records/ships'
import { isAway, managedWords, progressOf } from '@shared/ships/crew/managed'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import MeterBar from '../ui/MeterBar.vue'
import MoneyAmount from '../ui/MoneyAmount.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import PanelCard from '../ui/PanelCard.vue'
import ComplicationDialog from './ComplicationDialog.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const isWriting = ref(false)
const management = computed(() => props.ship.management)
const away = computed(() => isAway(props.ship, campaign.rules))
const progress = computed(() => management.value && progressOf(management.value, campaign.rules))
</script>

<template>
  <PanelCard title="Managed ship" :hint="managedWords(ship, campaign.rules)">
    <template v-if="management && progress">
      <NoticeBox v-if="management.complication" tone="caution" class="row">
        <p class="grow">
          <b>{{ management.complication.name }}.</b> {{ complicationWords(management.complication) }}
        </p>
        <AppButton @click="send({ type: 'complication.end', ship: ship.id })">
          {{ isComplicationOver(management.complication) ? 'Dismiss' : 'End it' }}
        </AppButton>
      </NoticeBox>
      <div v-if="!away" class="row">
        <span class="faded">{{ management.isRecruiting ? 'Recruiting' : 'This month' }}</span>
        <MeterBar class="grow" kind="load" label="Days passed" :value="progress.done" :max="progress.days" />
        <span class="figures">{{ counted(management.daysLeft, 'day') }} left</span>
      </div>
      <p v-if="!management.isRecruiting" class="row spread">
        <span class="faded">Earned so far</span> <b><MoneyAmount :amount="management.earned" /></b>
      </p>
    </template>
    <div class="row wrap">
      <AppButton
        v-if="!management || management.isRecalled"
        :icon="Handshake"
        @click="send({ type: 'ship.manage', ship: ship.id })"
      >
        {{ management ? 'Send her back to trade' : 'Recruit a captain and crew' }}
      </AppButton>
      <template v-else>
        <AppButton :icon="Undo2" :disabled="away" @click="send({ type: 'ship.recall', ship: ship.id })"
          >Recall her</AppButton
        >
        <AppButton v-if="!management.isRecruiting" :icon="PenLine" @click="isWriting = true"
          >Add a complication</AppButton
        >
      </template>
    </div>
    <ComplicationDialog v-if="isWriting" :ship @close="isWriting = false" />
  </PanelCard>
</template>
