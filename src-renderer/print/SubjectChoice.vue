<script setup lang="ts">
import { useId } from 'vue'
import type { Named } from '@shared/basics/lookup'
import { capitalised } from '@shared/basics/text/words'
import VirtualList from '../ui/VirtualList.vue'

defineProps<{ noun: string; subjects: readonly Named[] }>()
const chosen = defineModel<string | undefined>({ required: true })
const group = useId()
</script>

<template>
  <VirtualList
    v-slot="{ index }"
    class="choices"
    :label="`${capitalised(noun)} to print`"
    :count="subjects.length"
    :row-height="30"
  >
    <label v-for="{ id, name } in [subjects[index]!]" :key="id" class="row">
      <input v-model="chosen" type="radio" :name="group" :value="id" />
      <span class="grow clipped" :title="name">{{ name }}</span>
    </label>
  </VirtualList>
</template>

<style scoped src="./choices.css" />
