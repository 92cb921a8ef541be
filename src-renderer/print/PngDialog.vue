<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { PrintRequest } from '@shared/papers/print/request'
import { bridge } from '../stores/bridge'
import { useToasts } from '../stores/toasts'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import SelectField from '../ui/SelectField.vue'
import { drawPage } from './draw-page'
import { usePdfPreview } from './pdf-preview'
import PdfPage from './PdfPage.vue'

const DOTS_PER_POINT = 300 / 72
const PREVIEW_WIDTH = 400

const props = defineProps<{ request: PrintRequest }>()
const emit = defineEmits<{ close: [] }>()
const page = ref(1)
/** A picture is for passing round, so it starts without secrets whatever the screen has. */
const players = ref(true)
const { shown, fault, isBusy } = usePdfPreview(() => ({
  ...props.request,
  players: players.value,
  secrets: props.request.secrets && !players.value,
  alone: true,
  copies: 1,
  trim: 'outline',
  testPage: false,
}))

watch(shown, (now) => page.value > (now?.pages.length ?? 1) && (page.value = 1), { flush: 'sync' })

const pages = computed(() => {
  let part = 0
  return (shown.value?.pages ?? []).map(({ caption }, index, all) => {
    part = caption === all[index - 1]?.caption ? part + 1 : 1
    return { value: index + 1, label: part > 1 ? `${caption} (${part})` : caption }
  })
})

async function save(): Promise<void> {
  const canvas = await drawPage(shown.value!.pdf, page.value, (points) => points * DOTS_PER_POINT)
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made))
  const title = `${pages.value[page.value - 1]!.label}${players.value ? ' (players)' : ''}`
  const result = await bridge.savePng({ title, png: new Uint8Array(await blob!.arrayBuffer()) })
  if (!result.ok) fault.value = result.message
  else if (result.value) {
    useToasts().tell(`Saved ${result.value}`)
    emit('close')
  }
}
</script>

<template>
  <AppDialog
    title="Save as a picture"
    description="For a chat or a virtual tabletop."
    @close="emit('close')"
    @submit="save"
  >
    <NoticeBox v-if="fault" tone="harm">{{ fault }}</NoticeBox>
    <SelectField
      v-if="pages.length > 1"
      v-model="page"
      :label="shown!.cards > 0 && !shown!.isMixed ? 'Card' : 'Page'"
      :options="pages"
    />
    <CheckField v-model="players" label="Players' copy" />
    <div class="picture">
      <PdfPage v-if="shown" :pdf="shown.pdf" :number="page" :width="PREVIEW_WIDTH" />
    </div>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!shown || isBusy">Save PNG…</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.picture {
  height: 44vh;
}

.picture canvas {
  width: 100%;
  height: 100%;
  object-fit: contain;
}
</style>
