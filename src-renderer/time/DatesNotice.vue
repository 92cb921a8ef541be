<script setup lang="ts">
import { computed } from 'vue'
import type { Decided } from '@shared/campaign/decide'
import { datesMoved, hasHistory } from '@shared/papers/interchange/calendars/calendar-review'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import NoticeBox from '../ui/NoticeBox.vue'

const { outcome } = defineProps<{ outcome?: Decided; refusal?: string; asks: boolean }>()
const changeDates = defineModel<boolean>({ required: true })
const campaign = useCampaign()
const moved = computed(() => outcome && hasHistory(campaign.whole) && datesMoved(campaign.state, outcome.state))
</script>

<!-- What a change of calendar would do to the dates that the GM has already seen. -->
<template>
  <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
  <NoticeBox v-else-if="moved" tone="caution">{{ moved }}</NoticeBox>
  <CheckField v-if="asks" v-model="changeDates" label="Let past dates change" />
</template>
