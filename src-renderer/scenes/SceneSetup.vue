<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Command } from '@shared/campaign/commands'
import { DAMAGE_TYPES, type DamageType } from '@shared/records/designs'
import type { Ship } from '@shared/records/ships'
import { partsOf } from '@shared/ships/ship/parts'
import { useDraft } from '../stores/drafts'
import AppButton from '../ui/AppButton.vue'
import { useCommandForm } from '../ui/command-form'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import { byName, byWord } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const props = defineProps<{ ship: Ship; name?: string | undefined; forHazard?: boolean | undefined }>()
/** Kept, so that each round of a fight begins as the last did. */
const { form } = useDraft(`scene:${props.ship.id}`, () => ({
  dc: 13 as number | null,
  pool: '8d10',
  component: '',
  damageType: undefined as DamageType | undefined,
}))

const target = (): string =>
  (partsOf(props.ship).find(({ id }) => id === form.value.component) ?? partsOf(props.ship)[0]!).id

const { refusal, canSubmit, submit } = useCommandForm((): Command | null => {
  const { dc, pool } = form.value
  if (dc === null || pool.trim() === '') return null
  return {
    type: 'scene.begin',
    ship: props.ship.id,
    name: props.name,
    dc,
    pool,
    component: target(),
    damageType: form.value.damageType,
    forHazard: props.forHazard,
  }
})
</script>

<template>
  <PanelCard
    :title="name ?? 'Crew scene'"
    hint="Set the DC and the damage. Each success removes dice before the damage is rolled."
  >
    <form class="stack" @submit.prevent="submit">
      <div class="fields">
        <NumberField v-model="form.dc" label="DC" :min="0" :max="100" />
        <TextField v-model="form.pool" label="Damage pool" placeholder="8d10" />
        <SelectField
          :model-value="target()"
          label="Component at risk"
          :options="byName(partsOf(ship))"
          @update:model-value="form.component = $event"
        />
        <SelectField
          v-model="form.damageType"
          label="Type of damage"
          :options="[{ value: undefined, label: 'Not given' }, ...byWord(DAMAGE_TYPES)]"
        />
      </div>
      <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
      <div class="row">
        <AppButton kind="primary" type="submit" :icon="Dices" :disabled="!canSubmit">Begin the scene</AppButton>
      </div>
    </form>
  </PanelCard>
</template>
