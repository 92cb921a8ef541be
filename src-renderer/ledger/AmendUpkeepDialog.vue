<script setup lang="ts">
import { computed, ref } from 'vue'
import { chargeWords } from '@shared/campaign/corrections/upkeep'
import type { UpkeepCharge } from '@shared/records/corrections'
import type { LogLine } from '@shared/records/log'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byName } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import ChangePreview from './ChangePreview.vue'

const props = defineProps<{ line: LogLine; charges: UpkeepCharge[] }>()
const campaign = useCampaign()
const ship = ref(props.charges[0]!.shipId)
const hands = ref<number | null>(null)
const still = ref(false)
const charge = computed(() => props.charges.find(({ shipId }) => shipId === ship.value)!)
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="Amend upkeep"
    :description="line.summary"
    action="Amend"
    :width="520"
    :command="hands === null ? null : { type: 'log.amend', line: line.id, changes: { ship, hands, still } }"
  >
    <div class="fields">
      <SelectField
        v-model="ship"
        label="Ship"
        :options="byName(charges.map(({ shipId }) => campaign.state.ships[shipId]!))"
      />
      <NumberField
        v-model="hands"
        label="Sailors that she really had"
        :min="0"
        :hint="`She paid for ${chargeWords(charge)}.`"
      />
    </div>
    <CheckField v-model="still" label="She has that many today as well" />
    <ChangePreview :outcome working />
  </CommandDialog>
</template>
