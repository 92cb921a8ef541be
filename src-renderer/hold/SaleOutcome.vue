<script setup lang="ts">
import type { Decided } from '@shared/campaign/decide'
import type { Ship } from '@shared/records/ships'
import ChestChange from '../ui/ChestChange.vue'

defineProps<{ ship: Ship; outcome: Decided }>()
</script>

<!-- A sale's last note says what the thing cost her, and what she makes on it. -->
<template>
  <p>{{ outcome.change.log[0]!.details.at(-1) }}</p>
  <ChestChange :ship :outcome />
</template>
