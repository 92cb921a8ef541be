<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { Note } from '@shared/records/notes'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const { note, shipId } = defineProps<{ note?: Note | undefined; shipId?: string | null }>()
const campaign = useCampaign()
const { form, clear } = useDraft(`log-note:${note?.id ?? 'new'}`, () => ({ typed: null as string | null }))
const text = computed({ get: () => form.value.typed ?? note?.text ?? '', set: (typed) => (form.value.typed = typed) })
const ship = ref(note?.shipId ?? shipId ?? null)
const told = ref(note?.told ?? false)

const command = computed((): Command | null => {
  const fields = { text: text.value, ship: ship.value, told: told.value }
  if (!fields.text.trim()) return null
  return note ? { type: 'note.edit', note: note.id, ...fields } : { type: 'note.add', ...fields }
})
</script>

<template>
  <CommandDialog :title="note ? 'Edit the note' : 'Write a note'" action="Save" :width="560" :command @done="clear">
    <TextField v-model="text" label="Note" multiline />
    <SelectField v-model="ship" label="About" :options="byNameOr('No particular ship', campaign.ships)" />
    <CheckField v-model="told" label="Show to the players" hint="If this is not ticked, only you see the note." />
  </CommandDialog>
</template>
