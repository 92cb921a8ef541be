<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import { useCategories } from '../ledger/holders'
import DateField from '../ui/DateField.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const since = defineModel<string>('since', { required: true })
const until = defineModel<string>('until', { required: true })
const category = defineModel<string | null>('category', { required: true })
const search = defineModel<string>('search', { required: true })
const inUse = useCategories()
const categories = computed(() => inUse.value.map((id) => ({ id, name: capitalised(id) })))
</script>

<template>
  <DateField v-model="since" label="From" lean="past" placeholder="The beginning" />
  <DateField v-model="until" label="To" lean="past" />
  <SelectField v-model="category" label="Category" :options="byNameOr('All categories', categories)" />
  <TextField v-model="search" label="With the words" />
</template>
