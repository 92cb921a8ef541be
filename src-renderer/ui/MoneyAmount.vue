<script setup lang="ts">
import { formatMoney } from '@shared/basics/money/money'

defineProps<{ amount: number }>()
</script>

<template>
  <span class="figures" :class="{ harm: amount < 0 }">{{ formatMoney(amount) }}</span>
</template>
