<script setup lang="ts">
import { computed, reactive } from 'vue'
import { counted } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import type { Ship } from '@shared/records/ships'
import { afloatAlongside } from '@shared/ships/ports/ports'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { byName } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'
import ZeroField from '../ui/ZeroField.vue'

const WAYS = [
  { value: true, label: 'Send them to' },
  { value: false, label: 'Bring them from' },
]

const { ship } = defineProps<{ ship: Ship }>()
const others = afloatAlongside(useCampaign().state, ship)
const form = reactive({ isSending: true, other: others[0]?.id ?? '', hands: 0, passengers: 0 })

const command = computed((): Command | null => {
  const { isSending, other, hands, passengers } = form
  const ends = isSending ? { from: ship.id, to: other } : { from: other, to: ship.id }
  return other && (hands || passengers) ? { type: 'crew.transfer', ...ends, hands, passengers } : null
})
</script>

<template>
  <CommandDialog v-slot="{ outcome }" title="Transfer sailors and passengers" action="Transfer" :command>
    <template v-if="others.length > 0">
      <SegmentedField v-model="form.isSending" label="Which way" hide-label :options="WAYS" />
      <SelectField v-model="form.other" label="The other ship" hide-label :options="byName(others)" />
      <div class="fields">
        <ZeroField v-model="form.hands" label="Sailors" :min="0" />
        <ZeroField v-model="form.passengers" label="Passengers" :min="0" />
      </div>
      <NoticeBox v-if="outcome">
        <p v-for="{ id, name, crew } in [ship.id, form.other].map((id) => outcome.state.ships[id]!)" :key="id">
          <b>{{ name }}</b> will have {{ counted(crew.hands, 'sailor') }} and
          {{ counted(crew.passengers, 'passenger') }}.
        </p>
      </NoticeBox>
    </template>
    <NoticeBox v-else>No other ship is in the same place as {{ ship.name }}. Bring one there first.</NoticeBox>
  </CommandDialog>
</template>
