<script setup lang="ts">
import { BookOpen, Dices, EyeOff, Flag, Flame, Telescope } from '@lucide/vue'
import { reactive } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import { shipOf } from '@shared/fights/encounters/fight'
import { likelyFuse, mayHaveBarrels } from '@shared/fights/sighting/barrels'
import { loreSkill } from '@shared/fights/sighting/lookout'
import type { Combatant } from '@shared/records/encounters'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import TextField from '../../ui/TextField.vue'
import { useFight } from '../use-fight'
import OrderButton from './OrderButton.vue'

defineProps<{ one: Combatant; actorId: string; target: Combatant | undefined }>()
const { fight } = useFight()
const form = reactive({
  dc: null as number | null,
  aloft: false,
  flag: '',
  isFalse: false,
  fuse: null as number | null,
})
</script>

<template>
  <template v-if="target">
    <div class="pair">
      <OrderButton
        :order="{ type: 'fight.scan', who: actorId, target: target.id, aloft: form.aloft, dc: form.dc ?? undefined }"
        label="Scan"
        :icon="Telescope"
      />
      <OrderButton
        :order="{ type: 'fight.recall', who: actorId, target: target.id, dc: form.dc ?? undefined }"
        :label="capitalised(loreSkill(target).proficiency)"
        :icon="BookOpen"
      />
    </div>
    <div class="pair">
      <CheckField v-model="form.aloft" label="From the mast" />
      <NumberField v-model="form.dc" label="DC" hide-label placeholder="The usual DC" :min="0" :max="100" />
    </div>
  </template>
  <OrderButton :order="{ type: 'fight.hide', who: one.id }" label="Hide" :icon="EyeOff" />
  <template v-if="shipOf(fight, one)">
    <div class="pair">
      <TextField v-model="form.flag" label="Flag" hide-label placeholder="A flag" />
      <OrderButton
        :order="{ type: 'fight.flag', who: one.id, flag: form.flag, deceives: form.isFalse ? target?.id : undefined }"
        :label="form.flag.trim() ? 'Raise flag' : 'Lower flag'"
        :icon="Flag"
      />
    </div>
    <CheckField v-if="target" v-model="form.isFalse" label="False flag, to deceive the target" />
    <template v-if="mayHaveBarrels(fight, one)">
      <NumberField v-model="form.fuse" label="Fuse, in rounds" :placeholder="likelyFuse(fight, one)" :min="1" />
      <OrderButton
        :order="{ type: 'fight.barrel', who: one.id, fuse: form.fuse ?? undefined }"
        label="Drop a fire barrel"
        :icon="Flame"
      />
    </template>
    <OrderButton :order="{ type: 'fight.complication', who: one.id }" label="Roll a chase complication" :icon="Dices" />
    <OrderButton
      v-if="one.exit === null"
      :order="{ type: 'fight.flag', who: one.id, surrenders: true }"
      label="Surrender"
    />
  </template>
</template>
