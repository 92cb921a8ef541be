<script setup lang="ts">
import { DAMAGE_TYPES } from '@shared/records/designs'
import { TIME_UNITS, type EffectOf } from '@shared/records/modification-effects'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ZeroField from '../ui/ZeroField.vue'
import { ABILITY_OPTIONS, AREA_OPTIONS, inPlural } from './options'

const action = defineModel<EffectOf<'action'>>({ required: true })

function setSave(ability: (typeof ABILITY_OPTIONS)[number]['value'] | null): void {
  action.value.save = ability && { dc: 13, halves: false, ...action.value.save, ability }
}

function setDamage(dice: string): void {
  action.value.damage = dice ? { damageType: 'fire', ...action.value.damage, dice } : null
}

function setRecharge(dice: string): void {
  action.value.recharge = dice ? { unit: 'minute', ...action.value.recharge, dice } : null
}
</script>

<template>
  <div class="stack">
    <TextField v-model="action.name" label="Name of the action" placeholder="The same as the modification" />
    <div class="fields">
      <SelectField v-model="action.area" label="It catches" :options="AREA_OPTIONS" />
      <NumberField v-if="action.area !== 'none'" v-model="action.feet" label="Range, ft." placeholder="Any" :min="0" />
    </div>
    <template v-if="action.area !== 'none'">
      <div class="fields">
        <SelectField
          :model-value="action.save?.ability ?? null"
          label="Saving throw"
          :options="[{ value: null, label: 'None' }, ...ABILITY_OPTIONS]"
          @update:model-value="setSave"
        />
        <ZeroField v-if="action.save" v-model="action.save.dc" label="Save DC" :min="0" />
        <TextField
          :model-value="action.damage?.dice ?? ''"
          label="Damage dice"
          placeholder="None"
          @update:model-value="setDamage"
        />
        <SelectField
          v-if="action.damage"
          v-model="action.damage.damageType"
          label="Damage type"
          :options="byWord(DAMAGE_TYPES)"
        />
      </div>
      <CheckField v-if="action.save && action.damage" v-model="action.save.halves" label="Half damage on a save" />
    </template>
    <div class="fields" style="--field-width: 220px">
      <template v-if="action.area !== 'none'">
        <NumberField v-model="action.pushFeet" label="Pushes, ft." placeholder="0" :min="0" />
        <NumberField
          v-model="action.frightenedRounds"
          label="Rounds that a target is frightened"
          placeholder="0"
          :min="0"
        />
      </template>
      <NumberField v-model="action.extraActionRounds" label="Rounds with one extra action" placeholder="0" :min="0" />
    </div>
    <div class="fields">
      <TextField
        :model-value="action.recharge?.dice ?? ''"
        label="Recharges after"
        placeholder="No wait, or 1, or 1d4"
        @update:model-value="setRecharge"
      />
      <SelectField
        v-if="action.recharge"
        v-model="action.recharge.unit"
        label="Unit of the recharge"
        :options="inPlural(TIME_UNITS)"
      />
    </div>
    <CheckField v-model="action.usesAction" label="It takes one of the ship's actions" />
    <TextField v-model="action.text" label="Anything else that it does" placeholder="For you to judge" />
  </div>
</template>
