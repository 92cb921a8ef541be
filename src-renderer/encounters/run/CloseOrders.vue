<script setup lang="ts">
import { computed, reactive } from 'vue'
import { nameOf, shipOf } from '@shared/encounters/fight'
import type { Combatant } from '@shared/encounters/schema'
import { isRestrained, lashedTo } from '@shared/encounters/standing'
import CheckField from '../../ui/CheckField.vue'
import { useFight } from '../use-fight'
import OrderButton from './OrderButton.vue'

const props = defineProps<{ one: Combatant; target: Combatant | undefined }>()
const { fight } = useFight()
const form = reactive({ helped: false, cutLines: false, contested: false, violent: false })
const other = computed(() => lashedTo(fight.value, props.one))
const isVelocity = computed(() => fight.value.encounter.style === 'velocity')
</script>

<template>
  <template v-if="other">
    <OrderButton
      :order="{ type: 'fight.free', who: one.id, cutLines: form.cutLines }"
      :label="`${isRestrained(fight, one) ? 'Break free of' : 'Cast off from'} ${nameOf(fight, other)}`"
      hint="While they are lashed together, fight it out on deck."
    />
    <CheckField v-if="isRestrained(fight, one)" v-model="form.cutLines" label="Her crew cut the lines" />
  </template>
  <template v-else-if="target">
    <template v-if="shipOf(fight, target)">
      <OrderButton
        :order="{ type: 'fight.board', who: one.id, target: target.id, helped: form.helped }"
        :label="`Board ${nameOf(fight, target)}`"
        kind="primary"
      />
      <CheckField v-model="form.helped" label="Grapnels, nets or a bridge help" />
    </template>
    <OrderButton
      :order="{ type: 'fight.ram', who: one.id, target: target.id, contested: form.contested, violent: form.violent }"
      :label="`${isVelocity ? 'Ram' : 'Crash into'} ${nameOf(fight, target)}`"
    />
    <div v-if="isVelocity" class="halves">
      <CheckField v-model="form.contested" label="Contested" />
      <CheckField v-model="form.violent" label="Violent" />
    </div>
  </template>
  <p v-else class="faded">There is nobody to close with.</p>
</template>
