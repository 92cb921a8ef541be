<script setup lang="ts">
import { PHASE_WORDS } from '@shared/sea/voyages/overview'
import type { Phase } from '@shared/sea/voyages/voyages'
import TagChip from '../ui/TagChip.vue'

defineProps<{ phase: Phase }>()
const TONES = { planned: 'plain', 'under-way': 'caution', stopped: 'harm', arrived: 'good', ended: 'plain' } as const
</script>

<template>
  <TagChip :tone="TONES[phase]">{{ PHASE_WORDS[phase] }}</TagChip>
</template>
