<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { counted } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import type { Decided } from '@shared/campaign/decide'
import { outlookOf } from '@shared/sea/voyages/outlook'
import { lengthOf } from '@shared/sea/voyages/route'
import { positionOf } from '@shared/sea/voyages/voyages'
import { milesWords } from '@shared/sea/voyages/words'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ShipsField from './ShipsField.vue'

const props = defineProps<{ shipId: string; portId: string; cancel: () => unknown }>()
const campaign = useCampaign()
const router = useRouter()

const ships = ref(
  campaign.ships.filter(({ id }) => id === props.shipId || campaign.ships.length === 1).map(({ id }) => id),
)
const from = ref<string | null>(null)
const to = ref(campaign.ports.find(({ id }) => id === props.portId)?.id ?? null)
const miles = ref<number | null>(null)
const heading = ref('')
const name = ref('')
let isDone = false

const isCharted = computed(() => {
  const { state } = campaign
  const flagship = state.ships[ships.value[0] ?? '']
  const start = from.value === null ? !flagship || positionOf(state, flagship) : state.ports[from.value]!.at
  return Boolean(start && to.value !== null && state.ports[to.value]!.at)
})

const command = computed((): Command | null => {
  const course = miles.value === null ? {} : { miles: miles.value, heading: heading.value.trim() || undefined }
  if (ships.value.length === 0 || !(isCharted.value || course.heading)) return null
  const named = { name: name.value.trim() || undefined, to: to.value ?? undefined }
  return { type: 'voyage.plan', ships: ships.value, from: from.value, ...named, ...course }
})

function words({ state }: Decided): string {
  const voyage = Object.values(state.voyages).at(-1)!
  const { arrival } = outlookOf(state, voyage, campaign.rules)
  return `${voyage.name}: ${milesWords(lengthOf(voyage))}, or ${counted(arrival ?? 0, 'day')} in ordinary wind.`
}

function open(): void {
  isDone = true
  void router.push(`/voyages/${Object.keys(campaign.state.voyages).at(-1)}/route`)
}
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="Plan a voyage"
    action="Plan the voyage"
    :command
    :width="560"
    @done="open"
    @close="isDone || cancel()"
  >
    <ShipsField v-model="ships" />
    <div class="fields">
      <SelectField v-model="from" label="From" :options="byNameOr('Where she is now', campaign.ports)" />
      <SelectField v-model="to" label="To" :options="byNameOr('Open water', campaign.ports)" />
    </div>
    <div class="fields">
      <NumberField v-model="miles" label="Miles" fractions :min="0" :placeholder="isCharted ? 'From the chart' : ''" />
      <TextField
        v-model="heading"
        label="Heading"
        :placeholder="isCharted ? 'From the chart' : 'NE, or 45'"
        :disabled="isCharted && miles === null"
      />
      <TextField v-model="name" label="Name" placeholder="Optional" />
    </div>
    <NoticeBox v-if="outcome">{{ words(outcome) }} You can add waypoints and hazards next.</NoticeBox>
  </CommandDialog>
</template>
