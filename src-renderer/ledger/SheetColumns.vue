<script setup lang="ts">
import { COINS, type Coin } from '@shared/basics/money/money'
import {
  chosenAs,
  isMoney,
  COLUMN_ROLES,
  type SheetColumn,
  type ColumnRole,
} from '@shared/papers/interchange/csv/columns'
import type { Sheet } from '@shared/papers/interchange/csv/sheet'
import SelectField from '../ui/SelectField.vue'

const props = defineProps<{ sheet: Sheet }>()
const columns = defineModel<SheetColumn[]>({ required: true })

const roles = Object.entries(COLUMN_ROLES).map(([value, label]) => ({ value: value as ColumnRole, label }))
const coins = Object.keys(COINS).map((coin) => ({ value: coin as Coin, label: coin }))

const nameOf = (place: number): string => columns.value[place]!.heading || `Column ${place + 1}`
const example = (place: number): string =>
  props.sheet.rows.find(({ cells }) => cells[place]?.trim())?.cells[place] ?? ''

function choose(place: number, role: ColumnRole, coin?: Coin): void {
  columns.value = columns.value.with(place, chosenAs(columns.value[place]!, role, coin))
}
</script>

<template>
  <template v-for="(column, place) in columns" :key="place">
    <div v-if="column.heading || example(place)" class="column">
      <p class="row small" aria-hidden="true">
        <b class="clipped">{{ nameOf(place) }}</b>
        <span class="grow faded clipped">{{ example(place).slice(0, 60) }}</span>
      </p>
      <div class="row">
        <SelectField
          class="grow"
          :label="`Read ${nameOf(place)} as`"
          hide-label
          :model-value="column.role"
          :options="roles"
          @update:model-value="choose(place, $event)"
        />
        <SelectField
          v-if="isMoney(column)"
          class="coin"
          :label="`Coin of ${nameOf(place)}, if a cell names none`"
          hide-label
          :model-value="column.coin"
          :options="coins"
          @update:model-value="choose(place, column.role, $event)"
        />
      </div>
    </div>
  </template>
</template>

<style scoped>
.column > p {
  margin-bottom: 2px;
}

.coin {
  width: 62px;
}
</style>
