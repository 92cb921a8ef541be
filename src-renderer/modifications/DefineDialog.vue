<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import type { Command } from '@shared/campaign/commands'
import { FITTING_UNITS, SLOTS } from '@shared/records/modifications'
import { BLANK_EFFECTS, draftWords, namedAfter } from '@shared/ships/modifications/blank-effects'
import type { ListedModification } from '@shared/ships/modifications/catalogue'
import { unproxied } from '../stores/bridge'
import { useDraft } from '../stores/drafts'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NumberField from '../ui/NumberField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import EffectFields from './EffectFields.vue'
import EffectPicker from './EffectPicker.vue'
import { inPlural } from './options'

const { modification } = defineProps<{ modification?: ListedModification }>()

const { form, clear } = useDraft(`define:${modification?.id ?? 'new'}`, () => ({
  name: modification?.name ?? '',
  text: modification?.text ?? '',
  price: modification ? formatMoney(modification.price) : '',
  limit: (modification?.limit ?? 1) as number | null,
  slot: modification?.slot ?? null,
  sharesSlot: modification?.sharesSlot ?? false,
  time: modification?.fittingTime?.dice ?? '',
  unit: modification?.fittingTime?.unit ?? 'day',
  canBuild: Boolean(modification?.build),
  build: { ...(modification?.build ?? { materials: 10, successes: 2, dc: 12 }) } as Record<
    'materials' | 'successes' | 'dc',
    number | null
  >,
  effects: unproxied(modification?.effects ?? []),
}))

const command = computed((): Command | null => {
  const { name, text, price, limit, slot, sharesSlot, time, unit, canBuild, build, effects } = form.value
  if (!name.trim()) return null
  const terms = canBuild
    ? { materials: build.materials ?? 0, successes: build.successes ?? 1, dc: build.dc ?? 0 }
    : null
  return {
    type: 'mod.define',
    mod: modification?.id,
    name,
    text,
    price: price.trim() || 0,
    limit: limit ?? 1,
    slot,
    sharesSlot: slot !== null && sharesSlot,
    fittingTime: time.trim() ? { dice: time, unit } : null,
    build: terms,
    effects: effects.map((effect) => namedAfter(name, effect)),
  }
})
</script>

<template>
  <CommandDialog
    :title="modification?.name ?? 'A modification of your own'"
    description="You can fit it to any ship in this campaign. Ships that already have it do not change."
    action="Save"
    :command
    :width="620"
    @done="clear"
  >
    <TextField v-model="form.name" label="Name" />
    <div class="fields">
      <MoneyField v-model="form.price" label="Dockyard price" placeholder="0 gp" />
      <NumberField v-model="form.limit" label="Limit per ship" :min="1" />
    </div>
    <TextField v-model="form.text" label="Description" />
    <div class="fields">
      <SelectField v-model="form.slot" label="Slot" :options="[{ value: null, label: 'None' }, ...byWord(SLOTS)]" />
      <TextField v-model="form.time" label="Dockyard time" placeholder="Such as 3 or 1d4" />
      <SelectField v-model="form.unit" label="Unit of the time" :options="inPlural(FITTING_UNITS)" />
    </div>
    <p v-if="form.time" class="small faded">If the ship leaves port, this time starts again.</p>
    <CheckField v-if="form.slot" v-model="form.sharesSlot" label="It can share its slot with one other modification" />
    <CheckField v-model="form.canBuild" label="A crew can build it" />
    <div v-if="form.canBuild" class="fields">
      <NumberField v-model="form.build.materials" label="Material" :min="0" />
      <NumberField v-model="form.build.successes" label="Successes" :min="1" />
      <NumberField v-model="form.build.dc" label="DC" :min="0" />
    </div>
    <fieldset
      v-for="(effect, place) in form.effects"
      :key="place"
      class="inset stack tight"
      :aria-label="BLANK_EFFECTS[effect.kind].label"
    >
      <div class="row spread">
        <h3>{{ BLANK_EFFECTS[effect.kind].label }}</h3>
        <AppButton kind="quiet" :icon="X" label="Remove this effect" @click="form.effects.splice(place, 1)" />
      </div>
      <EffectFields v-model="form.effects[place]!" />
      <p v-if="draftWords(effect)" class="small faded">{{ draftWords(effect) }}</p>
    </fieldset>
    <EffectPicker @add="form.effects.push($event)" />
  </CommandDialog>
</template>
