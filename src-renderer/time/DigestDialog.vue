<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { watch } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { counted } from '@shared/basics/text/words'
import type { Digest } from '@shared/records/digest'
import { useCampaign } from '../stores/campaign'
import { step } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import DigestParts from './DigestParts.vue'

const props = defineProps<{ digest: Digest }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const [from, to] = [props.digest.from, props.digest.to].map((day) => formatDay(campaign.state.calendar, day))

// Undoing, from here or from the menu, takes the digest away with the days.
watch(
  () => campaign.whole,
  () => emit('close'),
)
</script>

<template>
  <AppDialog
    :title="`${counted(digest.to - digest.from, 'day')} passed`"
    :description="`From ${from} to ${to}. The Log keeps this summary and the dice.`"
    :width="660"
    @close="emit('close')"
    @submit="emit('close')"
  >
    <DigestParts :digest />
    <template #actions>
      <AppButton kind="primary" type="submit" class="last">Done</AppButton>
      <AppButton :icon="Undo2" @click="step('undo')">Undo these days</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
/* First for the keyboard, so that Enter never undoes. */
.last {
  order: 1;
}
</style>
