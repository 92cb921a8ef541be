<script setup lang="ts">
import MoneyField from './MoneyField.vue'
import NumberField from './NumberField.vue'

defineProps<{ /** The usual price of one. Unset when no money moves. */ usual?: string; max?: number; hint?: string }>()
const quantity = defineModel<number | null>('quantity', { required: true })
const price = defineModel<string>('price', { default: '' })
</script>

<template>
  <div class="fields">
    <NumberField v-model="quantity" label="How many" :min="1" :max :hint />
    <MoneyField
      v-if="usual !== undefined"
      v-model="price"
      label="Price of one"
      :placeholder="usual"
      hint="Type another if it was haggled."
    />
  </div>
</template>
