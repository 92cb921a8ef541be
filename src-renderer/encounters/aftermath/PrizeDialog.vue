<script setup lang="ts">
import { computed, reactive } from 'vue'
import { counted } from '@shared/basics/text/words'
import { usualCaptor } from '@shared/fights/aftermath/victors'
import { combatant, shipOf, shipsIn } from '@shared/fights/encounters/fight'
import type { Combatant } from '@shared/records/encounters'
import { suggestedPrizeCrew } from '@shared/sea/voyages/prizes'
import { useCampaign } from '../../stores/campaign'
import CommandDialog from '../../ui/CommandDialog.vue'
import NoticeBox from '../../ui/NoticeBox.vue'
import NumberField from '../../ui/NumberField.vue'
import { byName } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../use-fight'

const { one } = defineProps<{ one: Combatant }>()
const campaign = useCampaign()
const { fight, addressed } = useFight()
const ship = shipOf(fight.value, one)!
const captors = shipsIn(fight.value).filter(({ id }) => id !== one.id)
const form = reactive({
  by: captors.find(({ id }) => id === usualCaptor(fight.value, one)?.id)?.id ?? captors[0]?.id ?? '',
  fleet: undefined as string | undefined,
  hands: null as number | null,
  joining: null as number | null,
  prisoners: null as number | null,
})
const suggested = computed(() => {
  const captor = form.by ? shipOf(fight.value, combatant(fight.value, form.by)) : null
  return captor ? suggestedPrizeCrew(ship, captor, campaign.rules) : 0
})

// Opening this dialog is the GM's word that she is beaten.
const command = computed(() =>
  form.by
    ? addressed({
        type: 'encounter.prize',
        who: one.id,
        ...form,
        hands: form.hands ?? suggested.value,
        joining: form.joining ?? 0,
        prisoners: form.prisoners ?? undefined,
        overrule: true,
      })
    : null,
)
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`Take ${ship.name} as a prize`"
    description="She joins the campaign with her cargo and her chest, and belongs to her captor's owners."
    action="Take the prize"
    :width="540"
    :command
  >
    <div class="fields">
      <SelectField v-model="form.by" label="Taken by" :options="byName(captors)" />
      <SelectField
        v-model="form.fleet"
        label="Fleet"
        :options="[{ value: undefined, label: `Her captor's fleet` }, ...byName(campaign.fleets)]"
      />
      <NumberField
        v-model="form.hands"
        label="Prize crew"
        :placeholder="suggested"
        :hint="`Sailors sent from the captor. Suggested: ${suggested}.`"
        :min="0"
      />
    </div>
    <p class="eyebrow">Her own {{ counted(ship.crew.hands, 'sailor') }}</p>
    <div class="halves">
      <NumberField v-model="form.joining" label="Join their captors" placeholder="0" :min="0" />
      <NumberField v-model="form.prisoners" label="Become prisoners" placeholder="All the others" :min="0" />
    </div>
    <NoticeBox v-if="outcome">{{ outcome.change.log[0]!.summary }}</NoticeBox>
  </CommandDialog>
</template>
