<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { FACINGS } from '@shared/records/designs'
import { designsOnOffer } from '@shared/ships/designs/designs'
import { weaponsOnOffer } from '@shared/ships/weapons/arms'
import { CALLING_IDS } from '@shared/shipyard/rolled-ships/callings'
import { useCampaign } from '../../stores/campaign'
import AppButton from '../../ui/AppButton.vue'
import MoneyField from '../../ui/MoneyField.vue'
import NumberField from '../../ui/NumberField.vue'
import { byName, byNameOr, byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import type { CombatantForm } from './combatant-form'

const form = defineModel<CombatantForm>({ required: true })
const { state, rules } = useCampaign()
const weapons = weaponsOnOffer(rules)

function addArm(): void {
  const last = form.value.arms.at(-1)
  form.value.arms.push({
    weapon: last?.weapon ?? (weapons.find(({ id }) => id === '24-pounder') ?? weapons[0]!).id,
    facing: last?.facing === 'port' ? 'starboard' : 'port',
    count: last?.count ?? 2,
  })
}
</script>

<template>
  <div class="fields">
    <SelectField
      v-model="form.design"
      label="Design"
      :options="byNameOr(form.kind ? 'Any' : 'Choose one', designsOnOffer(state, rules))"
    />
    <SelectField
      v-model="form.kind"
      label="Roll a random ship"
      :hint="form.kind ? 'An enemy or neutral brings a captain and fighters.' : undefined"
      :options="[{ value: null, label: 'No' }, ...byWord(CALLING_IDS)]"
    />
    <TextField v-model="form.name" label="Name" :placeholder="form.kind ? 'Rolled' : 'Same as design'" />
    <MoneyField v-model="form.chest" label="Chest" :placeholder="form.kind ? 'Rolled' : 'Empty'" />
  </div>
  <div v-for="(arm, place) in form.arms" :key="place" class="arm">
    <SelectField v-model="arm.weapon" :label="`Weapon ${place + 1}`" hide-label :options="byName(weapons)" />
    <SelectField v-model="arm.facing" :label="`Facing ${place + 1}`" hide-label :options="byWord(FACINGS)" />
    <NumberField v-model="arm.count" :label="`How many ${place + 1}`" hide-label :min="1" placeholder="1" />
    <AppButton kind="quiet" :icon="X" :label="`Remove weapon ${place + 1}`" @click="form.arms.splice(place, 1)" />
  </div>
  <div v-if="weapons.length > 0" class="row"><AppButton :icon="Plus" @click="addArm">Add weapons</AppButton></div>
</template>

<style scoped>
.arm {
  display: grid;
  grid-template-columns: 2fr 2fr 1fr auto;
  gap: var(--space-2);
}
</style>
