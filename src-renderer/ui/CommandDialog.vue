<script setup lang="ts">
import type { Command } from '@shared/campaign/commands'
import type { Change } from '@shared/records/change'
import AppButton from './AppButton.vue'
import AppDialog from './AppDialog.vue'
import { useCommandForm } from './command-form'
import NoticeBox from './NoticeBox.vue'

const props = defineProps<{
  title: string
  description?: string
  width?: number
  action: string
  command: Command | null
}>()
const emit = defineEmits<{ close: []; done: [change: Change] }>()
const { outcome, refusal, canSubmit, submit } = useCommandForm(() => props.command)

async function finish(): Promise<void> {
  const change = await submit()
  if (!change) return
  emit('done', change)
  emit('close')
}
</script>

<!-- A dialog that makes one command. Its slot gets the outcome, to show what will happen before it does. -->
<template>
  <AppDialog :title :description :width @close="emit('close')" @submit="finish">
    <slot :outcome />
    <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!canSubmit">{{ action }}</AppButton>
    </template>
  </AppDialog>
</template>
