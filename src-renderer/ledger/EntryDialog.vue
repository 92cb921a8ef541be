<script setup lang="ts">
import { ScrollText } from '@lucide/vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import type { Entry } from '@shared/records/ledger'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import CorrectLine from './CorrectLine.vue'
import EntryList from './EntryList.vue'

const { entry } = defineProps<{ entry: Entry }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const line = campaign.whole.log[entry.logId - 1]!
</script>

<template>
  <AppDialog
    :title="`Entry ${entry.id}`"
    :description="formatDay(campaign.state.calendar, entry.day)"
    :width="520"
    @close="emit('close')"
  >
    <EntryList :entries="[entry]" :state="campaign.state" />
    <p v-if="entry.memo.length > 50 && !line.summary.includes(entry.memo)" class="prose">{{ entry.memo }}</p>
    <NoticeBox>
      <p class="eyebrow">From the log</p>
      <p class="book prose">{{ line.summary }}</p>
    </NoticeBox>
    <CorrectLine :line :entry @done="emit('close')" />
    <template #actions>
      <AppButton :icon="ScrollText" :to="`/log?line=${line.id}`">Show in the log</AppButton>
    </template>
  </AppDialog>
</template>
