<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import PortDialog from './PortDialog.vue'

const port = defineModel<string | null>({ required: true })
const campaign = useCampaign()
const isAdding = ref(false)
</script>

<!-- A port or the open sea, with a way to add a new port without leaving the form. -->
<template>
  <div class="row port">
    <SelectField v-model="port" class="grow" label="Where" :options="byNameOr('At sea', campaign.ports)" />
    <AppButton :icon="Plus" label="New port" @click="isAdding = true" />
    <PortDialog v-if="isAdding" @done="port = campaign.ports.at(-1)!.id" @close="isAdding = false" />
  </div>
</template>

<style scoped>
.port {
  align-items: end;
  gap: var(--space-1);
}
</style>
