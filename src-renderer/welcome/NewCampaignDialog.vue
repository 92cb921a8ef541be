<script setup lang="ts">
import { ref } from 'vue'
import { useCampaignFile } from '../stores/campaign-file'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'

const emit = defineEmits<{ close: [] }>()
const files = useCampaignFile()
const name = ref('')

async function create(): Promise<void> {
  if (name.value.trim() && (await files.create(name.value))) emit('close')
}
</script>

<template>
  <AppDialog
    title="Start a campaign"
    description="It lives in one file, and every change is saved as you make it."
    @close="emit('close')"
    @submit="create"
  >
    <TextField v-model="name" label="Name" placeholder="The Shattered Isles" />
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!name.trim()">Choose where to keep it…</AppButton>
    </template>
  </AppDialog>
</template>
