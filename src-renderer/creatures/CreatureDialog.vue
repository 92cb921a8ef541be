<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { refusalWords } from '../stores/refusal-words'
import type { CreatureStats } from '@shared/records/creatures'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { creatureForm, statsIn } from './creature-form'
import CreatureStatsFields from './CreatureStatsFields.vue'

const props = defineProps<{
  title: string
  start?: CreatureStats
  /** Returns the reason if it was refused. */
  save: (stats: CreatureStats) => Promise<string | undefined> | undefined
}>()
const emit = defineEmits<{ close: [] }>()
const form = ref(creatureForm(props.start))
const stats = computed(() => statsIn(form.value))
const refusal = ref<string>()
const isSaving = ref(false)
watch(stats, () => (refusal.value = undefined))

async function finish(): Promise<void> {
  if (!stats.value || isSaving.value) return
  isSaving.value = true
  refusal.value = stats.value.ok ? await props.save(stats.value.value) : refusalWords(stats.value)
  isSaving.value = false
  if (refusal.value === undefined) emit('close')
}
</script>

<template>
  <AppDialog
    :title
    description="It needs a name, an AC and HP. The rest is optional."
    :width="780"
    @close="emit('close')"
    @submit="finish"
  >
    <CreatureStatsFields v-model="form" />
    <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!stats">Save</AppButton>
    </template>
  </AppDialog>
</template>
