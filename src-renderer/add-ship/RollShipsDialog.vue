<script setup lang="ts">
import { computed, nextTick, reactive } from 'vue'
import { useRouter } from 'vue-router'
import type { Command } from '@shared/campaign/commands'
import { designsOnOffer } from '@shared/ships/designs/designs'
import { CALLING_IDS, type CallingId } from '@shared/shipyard/rolled-ships/callings'
import PortField from '../ports/PortField.vue'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byNameOr, byWord } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const campaign = useCampaign()
const router = useRouter()
const form = reactive({
  kind: 'pirate' as CallingId,
  count: 1 as number | null,
  design: null as string | null,
  fleet: '',
  port: null as string | null,
})

// Random ships get a fleet on their own side, so that their stats are not taken for the party's.
const USUAL_FLEETS = { merchant: 'Merchantmen', pirate: 'Pirates', navy: 'The Navy' }

const command = computed((): Command | null => {
  const { kind, count, design, fleet, port } = form
  return count
    ? { type: 'ships.roll', kind, count, design: design ?? undefined, fleet: fleet.trim() || USUAL_FLEETS[kind], port }
    : null
})

async function show(): Promise<void> {
  const { id, fleetId } = campaign.ships.at(-1)!
  await router.push(form.count === 1 ? `/ships/${id}` : '/harbour')
  await nextTick()
  document.getElementById(fleetId!)?.scrollIntoView()
}
</script>

<template>
  <CommandDialog
    title="Add random ships"
    description="Each ship gets a name, a crew, weapons and cargo, at no charge."
    action="Add the ships"
    :command
    @done="show"
  >
    <SegmentedField v-model="form.kind" label="Kind" :options="byWord(CALLING_IDS)" />
    <div class="fields">
      <NumberField v-model="form.count" label="How many" :min="1" />
      <SelectField
        v-model="form.design"
        label="Design"
        :options="byNameOr('Random', designsOnOffer(campaign.state, campaign.rules))"
      />
    </div>
    <div class="fields">
      <TextField
        v-model="form.fleet"
        label="Fleet (new or existing)"
        :placeholder="USUAL_FLEETS[form.kind]"
        :suggestions="campaign.fleets.map(({ name }) => name)"
      />
      <PortField v-model="form.port" />
    </div>
  </CommandDialog>
</template>
