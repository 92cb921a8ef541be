<script setup lang="ts">
import { onBeforeUnmount, ref, watch } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { useDraft } from '../stores/drafts'
import { trySend } from '../stores/send'
import TextField from './TextField.vue'

const props = defineProps<{
  /** Names the field within the campaign, for keeping what is half-typed. */
  draftKey: string
  label: string
  hint?: string
  saved: string
  command: (text: string) => Command
}>()

const { form, clear } = useDraft(props.draftKey, () => ({ typed: null as string | null }))
const refusal = ref<string>()
let sending: string | null = null

async function save(): Promise<void> {
  const { typed } = form.value
  if (typed === null || typed === sending) return
  sending = typed
  refusal.value = typed === props.saved ? undefined : (await trySend(props.command(typed))).refusal
  sending = null
  if (!refusal.value && form.value.typed === typed) clear()
}

watch(
  () => form.value.typed,
  () => (refusal.value = undefined),
)
onBeforeUnmount(save)
</script>

<!-- Free text with no Save button: it goes into the campaign when the GM leaves the field. -->
<template>
  <TextField
    :model-value="form.typed ?? saved"
    :label
    :hint
    :error="refusal"
    multiline
    @update:model-value="form.typed = $event"
    @focusout="save"
  />
</template>
