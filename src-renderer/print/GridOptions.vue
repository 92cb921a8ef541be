<script setup lang="ts">
import type { PrintOptions } from '@shared/papers/print/options'
import type { Layout } from '@shared/papers/print/print-job'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import { SQUARES } from './option-words'
import { optionOf } from './print-options'

const SCALES = [20, 25, 50, 100, 200].map((value) => ({ value, label: `${value} ft. to a square` }))

defineProps<{ grid: NonNullable<Layout['grid']> }>()
const options = defineModel<PrintOptions>({ required: true })

const [square, shipScale] = [optionOf(options, 'square'), optionOf(options, 'shipScale')]
const [deckDamage, noDecks] = [optionOf(options, 'deckDamage'), optionOf(options, 'noDecks')]
</script>

<template>
  <CheckField v-if="grid === 'optional'" v-model="noDecks" label="Leave out deck plans and counters" />
  <template v-if="grid !== 'optional' || !noDecks">
    <CheckField v-if="grid !== 'counters'" v-model="deckDamage" label="Draw damage on the decks" />
    <SelectField v-model="square" label="Size of a square" :options="SQUARES" />
    <SelectField v-model="shipScale" label="Scale of ship counters" :options="SCALES" />
  </template>
</template>
