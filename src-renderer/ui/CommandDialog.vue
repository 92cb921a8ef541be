<script setup lang="ts">
import { watchEffect } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { Change } from '@shared/records/change'
import AppButton from './AppButton.vue'
import AppDialog from './AppDialog.vue'
import { useCommandForm } from './command-form'
import NoticeBox from './NoticeBox.vue'
import { useAmending } from './amending'

const props = defineProps<{
  title: string
  description?: string
  width?: number
  action: string
  command: Command | null
}>()
const emit = defineEmits<{ close: []; done: [change: Change] }>()
const amending = useAmending()
const { outcome, refusal, canSubmit, submit } = useCommandForm(() => (amending ? null : props.command))
if (amending) watchEffect(() => amending.take(props.command))

async function finish(): Promise<void> {
  const change = await submit()
  if (!change) return
  emit('done', change)
  emit('close')
}
</script>

<!-- A dialog that makes one command. Its slot gets the outcome, to show what will happen before it does.
     Inside the Amend dialog it is only its fields. -->
<template>
  <slot v-if="amending" :outcome="undefined" />
  <AppDialog v-else :title :description :width @close="emit('close')" @submit="finish">
    <slot :outcome />
    <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!canSubmit">{{ action }}</AppButton>
    </template>
  </AppDialog>
</template>
