<script setup lang="ts">
import { ref } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import type { CommandOf } from '@shared/campaign/commands'
import type { Decided } from '@shared/campaign/decide'
import type { Ship } from '@shared/records/ships'
import { METHODS } from '@shared/shipyard/repairs/methods'
import { aboutHp } from '@shared/shipyard/repairs/quote-words'
import { totalOf } from '@shared/shipyard/repairs/work'
import { isEstimate, spreadIn } from '../stores/preview'
import ChestChange from '../ui/ChestChange.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import FigureChanges from '../ui/FigureChanges.vue'
import NumberField from '../ui/NumberField.vue'

const { order } = defineProps<{ ship: Ship; order: CommandOf<'repair'> }>()
const method = METHODS[order.method]
const times = ref<number | null>(1)

function hpWords(outcome: Decided): string {
  return `Restores ${aboutHp(spreadIn(outcome, ({ change }) => totalOf(change.log[0]!.papers?.bill ?? [], 'hp'))!)}.`
}
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`${method.name}: partial repair`"
    action="Do it now"
    :command="times ? { ...order, times } : null"
  >
    <NumberField
      v-model="times"
      :label="`${capitalised(method.unit)}s, at most`"
      :min="1"
      hint="The work stops early if there is nothing left to repair."
    />
    <template v-if="outcome">
      <p v-if="isEstimate(outcome)">{{ hpWords(outcome) }}</p>
      <FigureChanges v-else :ship :after="outcome.state.ships[ship.id]!" />
      <ChestChange :ship :outcome />
    </template>
  </CommandDialog>
</template>
