<script setup lang="ts">
import type { Offer } from '@shared/fights/officers/offers'
import ExplainedFigure from '../ui/ExplainedFigure.vue'

defineProps<{ offer: Offer }>()
</script>

<template>
  <p>
    <b
      ><ExplainedFigure :why="offer.why">{{ offer.terms }}</ExplainedFigure></b
    >
    {{ offer.effect }}
  </p>
</template>
