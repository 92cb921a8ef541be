<script setup lang="ts">
import { LifeBuoy } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { hasSurvivors } from '@shared/fights/aftermath/rescue'
import { nameOf, namesOf, shipOf } from '@shared/fights/encounters/fight'
import { isRestrained, lashedTo } from '@shared/fights/encounters/lashings'
import type { Combatant } from '@shared/records/encounters'
import CheckField from '../../ui/CheckField.vue'
import { useFight } from '../use-fight'
import OrderButton from './OrderButton.vue'

const props = defineProps<{ one: Combatant; target: Combatant | undefined }>()
const { fight } = useFight()
const form = reactive({ helped: false, cutLines: false, contested: false, violent: false })
const lashed = computed(() => namesOf(fight.value, lashedTo(fight.value, props.one)))
const isVelocity = computed(() => fight.value.encounter.style === 'velocity')
</script>

<template>
  <template v-if="lashed">
    <OrderButton
      :order="{ type: 'fight.free', who: one.id, cutLines: form.cutLines }"
      :label="`${isRestrained(fight, one) ? 'Break free of' : 'Let go of'} ${lashed}`"
      hint="While the ships are lashed together, the creatures and crews fight on deck."
    />
    <CheckField v-if="isRestrained(fight, one)" v-model="form.cutLines" label="The crew cut the ropes (advantage)" />
  </template>
  <template v-else-if="target">
    <OrderButton
      v-if="hasSurvivors(fight, target)"
      :order="{ type: 'encounter.rescue', who: target.id, by: one.id }"
      label="Rescue survivors"
      :icon="LifeBuoy"
    />
    <template v-if="shipOf(fight, target)">
      <OrderButton
        :order="{ type: 'fight.board', who: one.id, target: target.id, helped: form.helped }"
        :label="`Board ${nameOf(fight, target)}`"
        hint="An officer orders it, as a bonus action."
        kind="primary"
      />
      <CheckField v-model="form.helped" label="Hooks, nets or a bridge (advantage)" />
    </template>
    <OrderButton
      :order="{ type: 'fight.ram', who: one.id, target: target.id, contested: form.contested, violent: form.violent }"
      :label="`${isVelocity ? 'Ram' : 'Crash into'} ${nameOf(fight, target)}`"
    />
    <div v-if="isVelocity" class="halves">
      <CheckField v-model="form.contested" label="Contested roll" />
      <CheckField v-model="form.violent" label="Violent impact" />
    </div>
  </template>
  <p v-else class="faded">There is nobody to board or ram.</p>
</template>
