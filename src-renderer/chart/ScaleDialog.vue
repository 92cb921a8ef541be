<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { milesWords } from '@shared/sea/voyages/words'
import { widthFrom } from '@shared/ships/chart/geometry'
import PictureField from '../pictures/PictureField.vue'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byName } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'

const campaign = useCampaign()
const { chart } = campaign.state
const pinned = campaign.ports.filter(({ at }) => at)
const WAYS = [
  { value: 'width', label: 'By its width' },
  { value: 'ports', label: 'By two ports', disabled: pinned.length < 2 },
]

const picture = ref(chart.picture)
const way = ref('width')
const width = ref<number | null>(chart.widthMiles)
const ends = ref([pinned[0]?.id ?? '', pinned[1]?.id ?? ''] as [string, string])
const apart = ref<number | null>(null)

const widthMiles = computed(() => {
  if (way.value === 'width') return width.value
  const [from, to] = ends.value.map((id) => campaign.state.ports[id]!.at!)
  const measured = apart.value && widthFrom(chart, from!, to!, apart.value)
  return Number.isFinite(measured) ? measured : null
})
const command = computed((): Command | null =>
  widthMiles.value ? { type: 'chart.set', picture: picture.value, widthMiles: widthMiles.value } : null,
)
</script>

<template>
  <CommandDialog
    title="Map and scale"
    description="Pins keep their places on the map, and drawn routes are measured again."
    action="Save"
    :command
    :width="520"
  >
    <PictureField v-model="picture" label="Map" use="map" />
    <SegmentedField v-model="way" label="Set the scale" :options="WAYS" />
    <NumberField v-if="way === 'width'" v-model="width" label="Width of the map, in miles" fractions :min="1" />
    <div v-else class="fields">
      <SelectField v-model="ends[0]" label="From" :options="byName(pinned)" />
      <SelectField v-model="ends[1]" label="To" :options="byName(pinned)" />
      <NumberField
        v-model="apart"
        label="Miles apart"
        fractions
        :hint="widthMiles ? `${milesWords(widthMiles)} across` : undefined"
      />
    </div>
  </CommandDialog>
</template>
