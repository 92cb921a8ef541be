<script setup lang="ts">
import MoneyField from '../ui/MoneyField.vue'
import NumberField from '../ui/NumberField.vue'

defineProps<{ /** The usual price of one. Unset when no money moves. */ usual?: string; hint?: string }>()
const quantity = defineModel<number | null>('quantity', { required: true })
const price = defineModel<string>('price', { default: '' })
</script>

<template>
  <div class="fields">
    <NumberField v-model="quantity" label="How many" :min="1" :hint />
    <MoneyField
      v-if="usual !== undefined"
      v-model="price"
      label="Price of one"
      :placeholder="usual"
      hint="Change it if another price was agreed."
    />
  </div>
</template>
