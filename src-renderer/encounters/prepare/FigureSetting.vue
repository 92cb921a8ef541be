<script setup lang="ts">
import { readFigure } from '@shared/basics/text/words'
import CommittedField from '../../ui/CommittedField.vue'
import { useFight } from '../use-fight'

defineProps<{ field: 'visibility' | 'depth' | 'pilotDc' | 'lastRound'; label: string; placeholder: string }>()
const { fight, addressed } = useFight()
</script>

<!-- One of the encounter's numbers. Text that is not a number is sent as typed, so that the refusal can name it. -->
<template>
  <CommittedField
    :label
    :placeholder
    :saved="fight.encounter[field]?.toString() ?? ''"
    :command="
      (typed) => addressed({ type: 'encounter.edit', [field]: typed === '' ? null : (readFigure(typed) ?? typed) })
    "
  />
</template>
