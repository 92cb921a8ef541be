<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '@shared/money/money'
import { priceAt } from '@shared/ports/ports'
import type { Port } from '@shared/ports/schema'
import ExplainedFigure from '../ui/ExplainedFigure.vue'

const props = defineProps<{ port: Port | null; listed: number }>()
const asked = computed(() => priceAt(props.port, props.listed))
</script>

<template>
  <ExplainedFigure :why="asked.why">{{ formatMoney(asked.price) }}</ExplainedFigure>
</template>
