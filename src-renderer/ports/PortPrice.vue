<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import type { Port } from '@shared/records/ports'
import { priceAt } from '@shared/ships/ports/ports'
import ExplainedFigure from '../ui/ExplainedFigure.vue'

const props = defineProps<{ port: Port | null; listed: number }>()
const asked = computed(() => priceAt(props.port, props.listed))
</script>

<template>
  <ExplainedFigure :why="asked.why">{{ formatMoney(asked.price) }}</ExplainedFigure>
</template>
