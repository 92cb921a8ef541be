<script setup lang="ts">
import { STYLES, type Style } from '@shared/records/encounters'
import { byWord } from '../../ui/options'
import SegmentedField from '../../ui/SegmentedField.vue'

const style = defineModel<Style>({ required: true })

const HINTS: Record<Style, string> = {
  velocity: 'Naval Combat: ships speed up and slow down, guns need loading, and pilots can ram.',
  component: 'A ship rolls initiative, moves and turns once, and fires as many weapons as her rulebook allows.',
}
</script>

<template>
  <div class="stack tight">
    <SegmentedField v-model="style" label="Style" :options="byWord(STYLES)" />
    <p class="small faded">{{ HINTS[style] }}</p>
  </div>
</template>
