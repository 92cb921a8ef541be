<script setup lang="ts">
import { ClipboardCopy } from '@lucide/vue'
import { ref, useId } from 'vue'
import { SHIP_FORMATS, type ExportRequest, type ShipFormat } from '@shared/papers/interchange/export-request'
import { preference } from '../stores/preferences'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { copyExport, saveExport } from './save-export'

const FORMATS: Record<ShipFormat, { label: string; hint: string }> = {
  share: {
    label: 'Another GM',
    hint: 'A small file that another GM can import into Harbormaster.',
  },
  '5etools': { label: '5etools', hint: 'A homebrew file, to load in its homebrew manager.' },
  foundry: { label: 'Foundry VTT', hint: 'A vehicle actor for dnd5e 5.2 or later, one file for each ship.' },
  homebrewery: { label: 'Homebrewery', hint: 'Stat blocks in Markdown, to paste into a brew.' },
}

const props = defineProps<{ name: string; subject: Omit<ExportRequest, 'format'> }>()
const emit = defineEmits<{ close: [] }>()
const format = preference<ShipFormat>('exportFormat', 'share')
const group = useId()
const isBusy = ref(false)

async function finish(by: typeof saveExport): Promise<void> {
  isBusy.value = true
  if (await by({ ...props.subject, format: format.value })) emit('close')
  isBusy.value = false
}
</script>

<template>
  <AppDialog
    :title="`Share or export ${name}`"
    :description="subject.designs ? undefined : 'Secrets, owners and chests are always left out.'"
    :width="520"
    @close="emit('close')"
    @submit="finish(saveExport)"
  >
    <fieldset class="formats">
      <legend class="unseen">For</legend>
      <label v-for="id in SHIP_FORMATS" :key="id" class="hoverable row">
        <input v-model="format" type="radio" :name="group" :value="id" />
        <span class="grow">
          <b>{{ FORMATS[id].label }}</b>
          <span class="small faded">{{ FORMATS[id].hint }}</span>
        </span>
      </label>
    </fieldset>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton v-if="format === 'homebrewery'" :icon="ClipboardCopy" :disabled="isBusy" @click="finish(copyExport)">
        Copy
      </AppButton>
      <AppButton kind="primary" type="submit" :disabled="isBusy">Save…</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.formats {
  display: grid;
  gap: var(--space-2);
}

label {
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  cursor: pointer;
}

label:has(:checked) {
  border-color: var(--accent);
  background: var(--wash);
}

.grow > * {
  display: block;
}

b {
  font-weight: 600;
}
</style>
