<script setup lang="ts">
import { Search } from '@lucide/vue'

defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <div class="search">
    <Search :size="15" class="faded" aria-hidden="true" />
    <input v-model="text" type="search" class="control" :aria-label="label" :placeholder="label" />
  </div>
</template>

<style scoped>
.search {
  position: relative;
}

svg {
  position: absolute;
  top: 9px;
  left: 9px;
}

input {
  padding-left: 30px;
}
</style>
