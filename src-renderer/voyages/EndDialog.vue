<script setup lang="ts">
import { ref } from 'vue'
import type { Voyage } from '@shared/records/voyages'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
const port = ref<string | null>(null)
</script>

<template>
  <CommandDialog
    title="End the voyage here"
    description="No more days pass for it, and its log is kept."
    action="End the voyage"
    :command="{ type: 'voyage.end', voyage: voyage.id, port: port ?? undefined }"
  >
    <SelectField v-model="port" label="She is left" :options="byNameOr('At sea, where she is', campaign.ports)" />
  </CommandDialog>
</template>
