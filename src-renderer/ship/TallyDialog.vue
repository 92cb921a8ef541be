<script setup lang="ts">
import { computed } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { Ship } from '@shared/records/ships'
import { partsOf } from '@shared/ships/ship/parts'
import { useDraft } from '../stores/drafts'
import CommandDialog from '../ui/CommandDialog.vue'
import { blankPencil, pencilled } from './pencil-form'
import PencilFields from './PencilFields.vue'

const { ship } = defineProps<{ ship: Ship }>()
const { form, clear } = useDraft(`tally:${ship.id}`, blankPencil)

const command = computed((): Command | null => {
  const { hp = {}, ...crew } = pencilled(form.value, partsOf(ship))
  const isBlank = [...Object.values(hp), ...Object.values(crew)].every((figure) => figure === undefined)
  return isBlank ? null : { type: 'ship.tally', ship: ship.id, hp, ...crew }
})
</script>

<template>
  <CommandDialog
    title="After the game"
    :description="`Type what the pencil says on ${ship.name}'s card, and skip what has not changed.`"
    action="Update her"
    :command
    @done="clear"
  >
    <PencilFields v-model="form" :ship />
  </CommandDialog>
</template>
