<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import type { Passage } from '@shared/designs/schema'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import TextField from '../ui/TextField.vue'

defineProps<{ title: string; noun: string; hint: string }>()
const passages = defineModel<Passage[]>({ required: true })
</script>

<template>
  <PanelCard :title :hint>
    <template #actions
      ><AppButton :icon="Plus" :label="`Add to the ${noun}s`" @click="passages.push({ name: '', text: '' })"
    /></template>
    <div v-for="(passage, place) in passages" :key="place" class="stack tight">
      <div class="row">
        <TextField
          v-model="passage.name"
          class="grow"
          :label="`Name of ${noun} ${place + 1}`"
          hide-label
          placeholder="Name"
        />
        <AppButton kind="quiet" :icon="X" :label="`Remove ${noun} ${place + 1}`" @click="passages.splice(place, 1)" />
      </div>
      <TextField
        v-model="passage.text"
        :label="`Text of ${noun} ${place + 1}`"
        hide-label
        multiline
        placeholder="What it does"
      />
    </div>
  </PanelCard>
</template>
