<script setup lang="ts">
import { computed, reactive } from 'vue'
import { readFigure } from '@shared/basics/text/words'
import { ABILITIES, DAMAGE_TYPES, type Ability, type DamageType } from '@shared/records/designs'
import NumberField from '../../ui/NumberField.vue'
import { byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import type { Order } from '../use-fight'
import OrderButton from './OrderButton.vue'
import PickedCreatures from './PickedCreatures.vue'

const CONDITIONS = [
  ...['Blinded', 'Charmed', 'Deafened', 'Frightened', 'Grappled', 'Incapacitated', 'Invisible', 'Paralyzed'],
  ...['Petrified', 'Poisoned', 'Prone', 'Restrained', 'Stunned', 'Unconscious', 'Concentrating'],
]

const picked = defineModel<string[]>({ required: true })
const BLANK = {
  amount: '',
  damageType: undefined as DamageType | undefined,
  ability: undefined as Ability | undefined,
  dc: null as number | null,
  condition: '',
  rounds: null as number | null,
}
const form = reactive({ ...BLANK, saved: [] as string[] })
const clear = (): void => void Object.assign(form, BLANK, { saved: [] })

const blow = computed(() =>
  picked.value.length > 0 && form.amount.trim()
    ? { targets: picked.value, amount: readFigure(form.amount) ?? form.amount }
    : null,
)
const damage = computed((): Order | null => {
  const { ability, dc, damageType } = form
  const saved = ability ? form.saved.filter((id) => picked.value.includes(id)) : []
  const save = ability && dc !== null ? { ability, dc } : undefined
  return blow.value && { type: 'fight.damage-many', ...blow.value, damageType, save, saved }
})
const condition = computed((): Order | null =>
  picked.value.length > 0 && form.condition.trim()
    ? { type: 'fight.condition', targets: picked.value, name: form.condition, rounds: form.rounds ?? undefined }
    : null,
)
</script>

<!-- Damage, healing and conditions, for one creature or many. -->
<template>
  <PickedCreatures v-model="picked" v-model:saved="form.saved" :can-save="form.ability !== undefined" />
  <form class="pair" @submit.prevent>
    <TextField v-model="form.amount" label="Amount" placeholder="12 or 8d6" />
    <SelectField
      v-model="form.damageType"
      label="Type"
      :options="[{ value: undefined, label: 'Any' }, ...byWord(DAMAGE_TYPES)]"
    />
    <SelectField
      v-model="form.ability"
      label="Save for half"
      :options="[{ value: undefined, label: 'None' }, ...byWord(ABILITIES)]"
    />
    <NumberField v-if="form.ability" v-model="form.dc" label="DC" :min="0" :max="100" />
    <span v-else />
    <p v-if="form.ability" class="small faded wide">Tick those who have saved. With a DC, the rest roll.</p>
    <OrderButton :order="damage" label="Deal damage" submits kind="primary" :done="clear" />
    <OrderButton :order="blow && { type: 'fight.heal-many', ...blow }" label="Heal" :done="clear" />
  </form>
  <form class="pair" @submit.prevent>
    <TextField v-model="form.condition" label="Condition" placeholder="Any text" :suggestions="CONDITIONS" />
    <NumberField v-model="form.rounds" label="Rounds" placeholder="Until ended" :min="1" />
    <OrderButton class="wide" :order="condition" label="Add condition" submits :done="clear" />
  </form>
</template>

<style scoped>
.wide {
  grid-column: 1 / -1;
}
</style>
