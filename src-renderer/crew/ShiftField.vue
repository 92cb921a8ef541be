<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, signed } from '@shared/basics/text/words'
import type { Cause } from '@shared/records/crew'
import { isScoreOn, PROMPTS } from '@shared/ships/crew/prompts'
import { useCampaign } from '../stores/campaign'
import SegmentedField from '../ui/SegmentedField.vue'

const props = defineProps<{ cause: Cause }>()
/** Undefined leaves the question waiting on the crew. */
const shift = defineModel<number | undefined>({ required: true })
const campaign = useCampaign()

const prompt = computed(() => PROMPTS[props.cause])
const options = computed(() => [
  { value: undefined, label: 'Ask me later' },
  { value: 0, label: 'No change' },
  ...[1, 2, 3].map((steps) => steps * prompt.value.by).map((value) => ({ value, label: signed(value) })),
])
</script>

<template>
  <SegmentedField
    v-if="isScoreOn(prompt.score, campaign.rules)"
    v-model="shift"
    :label="`${capitalised(prompt.score)} after this`"
    :options
  />
</template>
