<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { counted } from '@shared/basics/text/words'
import { ownParts, type PackPart } from '@shared/papers/interchange/share/own-pack'
import { PART_NOUNS } from '@shared/papers/interchange/share/pack-words'
import { saveExport } from '../interchange/save-export'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import TextField from '../ui/TextField.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const cover = reactive({ title: `${campaign.state.name} rules`, credit: '', brings: '' })
const parts = ref(
  Object.entries(ownParts(campaign.state)).flatMap(([part, rows]) => {
    const names = Object.values(rows).flatMap((row) => row.name ?? [])
    const count = Object.keys(rows).length
    const hint = names.slice(0, 6).join(', ') + (names.length > 6 ? ` and ${names.length - 6} more` : '')
    return count > 0
      ? [{ part: part as PackPart, label: counted(count, PART_NOUNS[part as PackPart]), hint, isIn: true }]
      : []
  }),
)
const canSave = computed(() => cover.title.trim() !== '' && parts.value.some(({ isIn }) => isIn))

async function save(): Promise<void> {
  const without = parts.value.flatMap(({ part, isIn }) => (isIn ? [] : [part]))
  if (canSave.value && (await saveExport({ format: 'pack', cover: { ...cover, without } }))) emit('close')
}
</script>

<template>
  <AppDialog
    title="Save as a pack"
    description="A pack is a file that another GM can add as a rulebook. It holds no ships, people or money."
    :width="parts.length > 0 ? 720 : undefined"
    @close="emit('close')"
    @submit="save"
  >
    <div v-if="parts.length > 0" class="halves">
      <div class="stack">
        <TextField
          v-model="cover.title"
          label="Title"
          hint="To update a pack later, save it again with the same title."
        />
        <TextField v-model="cover.credit" label="Credit" placeholder="Your name" />
        <TextField v-model="cover.brings" label="Description" placeholder="Ships and hazards for the frozen north." />
      </div>
      <div class="stack" role="group" aria-label="What goes in the pack">
        <CheckField v-for="one in parts" :key="one.part" v-model="one.isIn" :label="one.label" :hint="one.hint" />
      </div>
    </div>
    <NoticeBox v-else tone="caution">
      You have made nothing to save yet. First make a design, a modification, an item, a hazard or a house rule.
    </NoticeBox>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!canSave">Save the pack…</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: var(--space-5);
}
</style>
