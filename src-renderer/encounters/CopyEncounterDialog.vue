<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { active, freeName } from '@shared/basics/lookup'
import type { Encounter } from '@shared/records/encounters'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import TextField from '../ui/TextField.vue'

const props = defineProps<{ encounter: Encounter }>()
const campaign = useCampaign()
const router = useRouter()
const name = ref(freeName(active(campaign.state.encounters), props.encounter.name))
const open = (): unknown => router.push(`/encounters/${active(campaign.state.encounters).at(-1)!.id}`)
</script>

<template>
  <CommandDialog
    :title="`Copy ${encounter.name}`"
    description="The copy is as you prepared it. The campaign's own ships join it as they are now."
    action="Copy"
    :command="name.trim() ? { type: 'encounter.copy', encounter: encounter.id, name } : null"
    @done="open"
  >
    <TextField v-model="name" label="Name" />
  </CommandDialog>
</template>
