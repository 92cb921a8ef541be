<script setup lang="ts">
import { computed, reactive } from 'vue'
import { useRouter } from 'vue-router'
import type { Command } from '@shared/campaign/commands'
import { usualStyle } from '@shared/fights/prepare/begin'
import { EXAMPLES, type EXAMPLE_IDS } from '@shared/fights/prepare/examples'
import { isPartyShip } from '@shared/ships/ship/reveal'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import StyleField from './prepare/StyleField.vue'

const { example } = defineProps<{ example?: (typeof EXAMPLE_IDS)[number] }>()
const campaign = useCampaign()
const router = useRouter()
const form = reactive({
  name: '',
  style: usualStyle(campaign.rules),
  ship:
    campaign.ships.find((ship) => isPartyShip(campaign.state, ship))?.id ??
    (campaign.ships.length === 1 ? campaign.ships[0]!.id : null),
})

const command = computed((): Command | null => {
  const ship = form.ship ?? undefined
  if (example) return { type: 'encounter.example', example, ship }
  return form.name.trim() ? { type: 'encounter.add', name: form.name, style: form.style, ship } : null
})
</script>

<template>
  <CommandDialog
    :title="example ? EXAMPLES[example].name : 'New encounter'"
    :description="example && EXAMPLES[example].blurb"
    action="Add encounter"
    :command
    @done="router.push(`/encounters/${Object.keys(campaign.state.encounters).at(-1)}`)"
  >
    <TextField v-if="!example" v-model="form.name" label="Name" placeholder="Sails at dawn" />
    <SelectField
      v-model="form.ship"
      label="The party's ship"
      :options="byNameOr(example ? 'A one-off brig' : 'Choose later', campaign.ships)"
    />
    <StyleField v-if="!example" v-model="form.style" />
  </CommandDialog>
</template>
