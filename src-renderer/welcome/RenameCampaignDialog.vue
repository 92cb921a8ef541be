<script setup lang="ts">
import { ref } from 'vue'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'

const props = defineProps<{ name: string; rename: (name: string) => Promise<string | undefined> }>()
const emit = defineEmits<{ close: [] }>()
const typed = ref(props.name)
const refusal = ref<string>()

async function submit(): Promise<void> {
  refusal.value = await props.rename(typed.value)
  if (!refusal.value) emit('close')
}
</script>

<template>
  <AppDialog :title="`Rename ${name}`" description="Its file is renamed too." @close="emit('close')" @submit="submit">
    <TextField v-model="typed" label="Name" :error="refusal" />
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!typed.trim()">Rename</AppButton>
    </template>
  </AppDialog>
</template>
