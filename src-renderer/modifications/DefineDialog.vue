<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import type { Command } from '@shared/campaign/commands'
import type { ModificationEffect } from '@shared/records/modifications'
import { BLANK_EFFECTS, blankEffect } from '@shared/ships/modifications/blank-effects'
import type { ListedModification } from '@shared/ships/modifications/catalogue'
import { unproxied } from '../stores/bridge'
import { useDraft } from '../stores/drafts'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import EffectFields from './EffectFields.vue'

const { modification } = defineProps<{ modification?: ListedModification }>()

const { form, clear } = useDraft(`define:${modification?.id ?? 'new'}`, () => ({
  name: modification?.name ?? '',
  text: modification?.text ?? '',
  price: modification ? formatMoney(modification.price) : '',
  limit: (modification?.limit ?? 1) as number | null,
  canBuild: Boolean(modification?.build),
  build: { ...(modification?.build ?? { materials: 10, successes: 2, dc: 12 }) } as Record<
    'materials' | 'successes' | 'dc',
    number | null
  >,
  effects: unproxied(modification?.effects ?? []),
}))

const kinds = (Object.keys(BLANK_EFFECTS) as ModificationEffect['kind'][]).map((kind) => ({
  label: BLANK_EFFECTS[kind].label,
  run: () => form.value.effects.push(blankEffect(kind)),
}))

const command = computed((): Command | null => {
  const { name, text, price, limit, canBuild, build, effects } = form.value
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
    build: terms,
    effects,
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
    </fieldset>
    <p>
      <ActionMenu label="Add an effect" :items="kinds"><AppButton :icon="Plus">Add an effect</AppButton></ActionMenu>
    </p>
  </CommandDialog>
</template>
