<script setup lang="ts">
import { STYLES, type Style } from '@shared/records/encounters'
import { byWord } from '../../ui/options'
import SegmentedField from '../../ui/SegmentedField.vue'

const style = defineModel<Style>({ required: true })

const HINTS: Record<Style, string> = {
  velocity: 'Naval Combat: ships gather way and lose it, guns need loading, and pilots ram.',
  component: 'Of Ships and the Sea: a ship rolls initiative, moves with one turn, and fires every weapon.',
}
</script>

<template>
  <div class="stack tight">
    <SegmentedField v-model="style" label="Style" :options="byWord(STYLES)" />
    <p class="small faded">{{ HINTS[style] }}</p>
  </div>
</template>
