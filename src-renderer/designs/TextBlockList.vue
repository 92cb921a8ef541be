<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import type { TextBlock } from '@shared/records/designs'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import TextField from '../ui/TextField.vue'

defineProps<{ title: string; noun: string; hint: string }>()
const textBlocks = defineModel<TextBlock[]>({ required: true })
</script>

<template>
  <PanelCard :title :hint>
    <template #actions
      ><AppButton :icon="Plus" :label="`Add to the ${noun}s`" @click="textBlocks.push({ name: '', text: '' })"
    /></template>
    <div v-for="(textBlock, place) in textBlocks" :key="place" class="stack tight">
      <div class="row">
        <TextField
          v-model="textBlock.name"
          class="grow"
          :label="`Name of ${noun} ${place + 1}`"
          hide-label
          placeholder="Name"
        />
        <AppButton kind="quiet" :icon="X" :label="`Remove ${noun} ${place + 1}`" @click="textBlocks.splice(place, 1)" />
      </div>
      <TextField
        v-model="textBlock.text"
        :label="`Text of ${noun} ${place + 1}`"
        hide-label
        multiline
        placeholder="What it does"
      />
    </div>
  </PanelCard>
</template>
