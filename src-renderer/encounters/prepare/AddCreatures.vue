<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { shallowRef, useTemplateRef } from 'vue'
import type { Command } from '@shared/campaign/commands'
import AppButton from '../../ui/AppButton.vue'
import { useCommandForm } from '../../ui/command-form'
import NoticeBox from '../../ui/NoticeBox.vue'
import CreatureLine from './CreatureLine.vue'

const command = shallowRef<Command | null>(null)
const { refusal, canSubmit, submit } = useCommandForm(() => command.value)
const line = useTemplateRef('line')
const form = useTemplateRef('form')

async function add(): Promise<void> {
  if (!(await submit())) return
  line.value?.clear()
  form.value?.querySelector('input')?.focus()
}
</script>

<template>
  <form ref="form" class="stack tight" aria-label="Add from the bestiary" @submit.prevent="add">
    <CreatureLine ref="line" @change="command = $event">
      <AppButton type="submit" :icon="Plus" label="Add the creatures" :disabled="!canSubmit" />
    </CreatureLine>
    <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
  </form>
</template>
