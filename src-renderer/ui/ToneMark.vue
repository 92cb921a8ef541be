<script setup lang="ts">
import { CircleCheck, CircleDot, OctagonAlert, TriangleAlert } from '@lucide/vue'
import type { Tone } from '@shared/records/digest'

defineProps<{ tone: Tone }>()
const ICONS = { plain: CircleDot, good: CircleCheck, caution: TriangleAlert, harm: OctagonAlert }
const COLOURS = { plain: '--faded', good: '--good', caution: '--caution', harm: '--accent' }
</script>

<template>
  <component :is="ICONS[tone]" :size="15" :style="{ color: `var(${COLOURS[tone]})` }" aria-hidden="true" />
</template>
