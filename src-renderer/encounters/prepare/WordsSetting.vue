<script setup lang="ts">
import SavedText from '../../ui/SavedText.vue'
import { useFight } from '../use-fight'

defineProps<{ field: 'setting' | 'partyIntent' | 'otherIntent' | 'notes'; label: string }>()
const { fight, addressed } = useFight()
</script>

<template>
  <SavedText
    :draft-key="`${fight.encounter.id}:${field}`"
    :label
    :saved="fight.encounter[field]"
    :command="(text) => addressed({ type: 'encounter.edit', [field]: text })"
  />
</template>
