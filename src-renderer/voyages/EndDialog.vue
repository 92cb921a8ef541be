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
    description="The ships stop sailing. The ship's log is kept."
    action="End the voyage"
    :command="{ type: 'voyage.end', voyage: voyage.id, port: port ?? undefined }"
  >
    <SelectField
      v-model="port"
      label="Leave the ships at"
      :options="byNameOr('Sea, where they are now', campaign.ports)"
    />
  </CommandDialog>
</template>
