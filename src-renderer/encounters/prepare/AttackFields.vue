<script setup lang="ts">
import { DAMAGE_TYPES } from '@shared/records/designs'
import NumberField from '../../ui/NumberField.vue'
import { byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import type { AttackForm } from './combatant-form'

const attack = defineModel<AttackForm>({ required: true })
</script>

<template>
  <div class="fields attack">
    <NumberField v-model="attack.toHit" label="To hit" placeholder="0" :min="-100" :max="100" />
    <TextField v-model="attack.damage" label="Damage" placeholder="3d8+5" />
    <SelectField v-model="attack.damageType" label="Type" :options="byWord(DAMAGE_TYPES)" />
    <NumberField v-model="attack.reach" label="Reach, ft." placeholder="10" :min="0" />
    <NumberField v-model="attack.times" label="Attacks" placeholder="1" :min="1" :max="20" />
  </div>
</template>

<style scoped>
.attack {
  --field-width: 116px;
}
</style>
