<script setup lang="ts">
import { ImagePlus, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import type { Result } from '@shared/basics/refusal'
import { pictureUrl } from '@shared/records/picture-store'
import type { Picture, PictureUse } from '@shared/records/pictures'
import AppButton from '../ui/AppButton.vue'
import { addPicture, choosePicture } from './add-picture'

const props = defineProps<{ label: string; use: PictureUse }>()
const picture = defineModel<Picture | null>({ required: true })
const refusal = ref('')
const isReading = ref(false)
const isOver = ref(false)

async function take(reading: Promise<Result<Picture | null>>): Promise<void> {
  isReading.value = true
  const result = await reading.finally(() => (isReading.value = false))
  refusal.value = result.ok ? '' : result.message
  if (result.ok && result.value) picture.value = result.value
}

function onDrop({ dataTransfer }: DragEvent): void {
  isOver.value = false
  const file = dataTransfer?.files[0]
  if (file) void take(addPicture(file, props.use))
}
</script>

<template>
  <div
    class="picture row"
    :class="{ over: isOver }"
    role="group"
    :aria-label="label"
    :aria-busy="isReading"
    @dragover.prevent="isOver = true"
    @dragleave="isOver = false"
    @drop.prevent="onDrop"
  >
    <img v-if="picture" :src="pictureUrl(picture)" :alt="label" draggable="false" />
    <div class="grow stack tight">
      <div class="row">
        <AppButton :icon="ImagePlus" :disabled="isReading" @click="take(choosePicture(use))">
          {{ picture ? 'Change' : 'Add' }} {{ label.toLowerCase() }}…
        </AppButton>
        <AppButton
          v-if="picture"
          kind="quiet"
          :icon="Trash2"
          :label="`Remove ${label.toLowerCase()}`"
          @click="picture = null"
        />
      </div>
      <p v-if="refusal" class="small harm" role="alert">{{ refusal }}</p>
      <p v-else class="small faded">{{ isReading ? 'Reading the picture…' : 'Or drop a picture here.' }}</p>
    </div>
  </div>
</template>

<style scoped>
.picture {
  gap: var(--space-3);
  padding: var(--space-3);
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
}

.over {
  border-color: var(--focus);
  background: var(--wash);
}

img {
  max-width: 40%;
  max-height: 84px;
  border-radius: var(--radius);
}
</style>
