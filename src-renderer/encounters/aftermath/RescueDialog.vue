<script setup lang="ts">
import { computed, reactive } from 'vue'
import { rescuersOf } from '@shared/fights/aftermath/rescue'
import { nameOf } from '@shared/fights/encounters/fight'
import type { Combatant } from '@shared/records/encounters'
import type { Ship } from '@shared/records/ships'
import CommandDialog from '../../ui/CommandDialog.vue'
import NoticeBox from '../../ui/NoticeBox.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../use-fight'

const { one } = defineProps<{ one: Combatant; ship: Ship }>()
const { fight, addressed } = useFight()
const rescuers = rescuersOf(fight.value, one).map((other) => ({ value: other.id, label: nameOf(fight.value, other) }))
const form = reactive({ by: rescuers[0]?.value, hands: null as number | null, passengers: null as number | null })

const command = computed(() =>
  addressed({
    type: 'encounter.rescue',
    who: one.id,
    by: form.by,
    hands: form.hands ?? undefined,
    passengers: form.passengers ?? undefined,
  }),
)
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`Rescue survivors from ${ship.name}`"
    description="A friendly crew joins the rescuer's, and an enemy crew is taken prisoner. Everyone else is a passenger."
    action="Rescue them"
    :command
  >
    <SelectField v-model="form.by" label="Rescued by" :options="rescuers" />
    <div class="halves">
      <NumberField v-model="form.hands" label="Sailors rescued" :placeholder="ship.crew.hands" :min="0" />
      <NumberField v-model="form.passengers" label="Passengers rescued" :placeholder="ship.crew.passengers" :min="0" />
    </div>
    <NoticeBox v-if="outcome">{{ outcome.change.log[0]!.summary }}</NoticeBox>
  </CommandDialog>
</template>
