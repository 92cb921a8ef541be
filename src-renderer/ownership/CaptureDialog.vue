<script setup lang="ts">
import { computed, reactive } from 'vue'
import { counted, figure } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import type { Ship } from '@shared/records/ships'
import { suggestedPrizeCrew } from '@shared/sea/voyages/prizes'
import ChangePreview from '../ledger/ChangePreview.vue'
import { blankOwner, sharesFrom } from '../ledger/owner-rows'
import OwnerFields from '../ledger/OwnerFields.vue'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import { byName } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const captors = campaign.ships.filter(({ id }) => id !== ship.id)
const GAOLS = [
  { value: 'prize', label: 'Aboard the prize' },
  { value: 'captor', label: 'Aboard the captor' },
] as const

const form = reactive({
  by: (captors.find(({ fleetId }) => fleetId !== ship.fleetId) ?? captors[0])?.id ?? '',
  hands: null as number | null,
  joining: null as number | null,
  prisoners: null as number | null,
  heldOn: 'prize' as 'prize' | 'captor',
  isCaptors: true,
  owners: [blankOwner()],
})
const captor = computed(() => campaign.state.ships[form.by])
const suggested = computed(() => (captor.value ? suggestedPrizeCrew(ship, captor.value, campaign.rules) : 0))

const command = computed((): Command | null => {
  const { by, hands, joining, prisoners, heldOn, isCaptors, owners } = form
  const crews = { hands: hands ?? suggested.value, joining: joining ?? 0, prisoners: prisoners ?? undefined, heldOn }
  return by
    ? { type: 'ship.capture', ship: ship.id, by, ...crews, owners: isCaptors ? undefined : sharesFrom(owners) }
    : null
})
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`${ship.name} is captured`"
    description="The captors get the ship and the money in her chest. Her debts stay with her old owners."
    action="Capture the ship"
    :width="560"
    :command
  >
    <template v-if="captor">
      <div class="halves">
        <SelectField v-model="form.by" label="Captured by" :options="byName(captors)" />
        <NumberField
          v-model="form.hands"
          label="Sailors sent to the prize"
          :placeholder="suggested"
          :min="0"
          :hint="`The captor has ${figure(captor.crew.hands)}. If this is empty, ${figure(suggested)} go.`"
        />
      </div>
      <p class="eyebrow">Her own {{ counted(ship.crew.hands, 'sailor') }}</p>
      <div class="fields">
        <NumberField v-model="form.joining" label="Join their captors" placeholder="0" :min="0" />
        <NumberField v-model="form.prisoners" label="Are prisoners" placeholder="All the others" :min="0" />
        <SelectField v-model="form.heldOn" label="Prisoners are held" :options="GAOLS" />
      </div>
      <CheckField v-model="form.isCaptors" :label="`She belongs to ${captor.name}'s owners, in the same shares`" />
      <OwnerFields v-if="!form.isCaptors" v-model="form.owners" />
      <ChangePreview :outcome />
      <NoticeBox v-for="{ summary, details } in outcome?.change.log" :key="summary"
        >{{ summary }} {{ details[0] }}</NoticeBox
      >
    </template>
    <p v-else class="faded">There is no other ship to capture her. Add the captor first.</p>
  </CommandDialog>
</template>
