<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, watch } from 'vue'
import type { DamageType, Design } from '@shared/records/designs'
import { damageTypeChoices, modificationsOnOffer, needsWeapon } from '@shared/ships/modifications/catalogue'
import { partsOf } from '@shared/ships/ship/parts'
import { useCampaign } from '../stores/campaign'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import { byName, byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

export interface RefitRow {
  mod: string
  weapon?: string
  damageType?: DamageType
}

const props = defineProps<{ design: Design }>()
const rows = defineModel<RefitRow[]>({ required: true })
const campaign = useCampaign()

const offered = computed(() => modificationsOnOffer(campaign.state, campaign.rules))
const weapons = computed(() => partsOf({ design: props.design, fittings: [] }).filter((part) => part.kind === 'weapon'))
const items = computed(() =>
  offered.value.map((modification) => ({
    label: modification.name,
    run: () =>
      (rows.value = [
        ...rows.value,
        {
          mod: modification.id,
          weapon: needsWeapon(modification) ? weapons.value[0]?.id : undefined,
          damageType: damageTypeChoices(modification)[0],
        },
      ]),
  })),
)

function fitsAWeapon({ mod }: RefitRow): boolean {
  return offered.value.some((modification) => modification.id === mod && needsWeapon(modification))
}

// Another design has other weapons, and a kept draft can outlive its design.
watch(
  weapons,
  (now) => {
    const isStale = (row: RefitRow): boolean => fitsAWeapon(row) && !now.some(({ id }) => id === row.weapon)
    if (rows.value.some(isStale))
      rows.value = rows.value.map((row) => (isStale(row) ? { ...row, weapon: now[0]?.id } : row))
  },
  { immediate: true },
)

const damageTypesOf = (row: RefitRow): DamageType[] =>
  offered.value.flatMap((modification) => (modification.id === row.mod ? damageTypeChoices(modification) : []))

const nameOf = (row: RefitRow): string => offered.value.find(({ id }) => id === row.mod)?.name ?? row.mod
</script>

<template>
  <div class="stack tight">
    <div v-for="(row, place) in rows" :key="place" class="row">
      <span class="grow">{{ nameOf(row) }}</span>
      <SelectField v-if="row.weapon" v-model="row.weapon" label="Weapon" hide-label :options="byName(weapons)" />
      <SelectField
        v-if="row.damageType"
        v-model="row.damageType"
        label="Damage type"
        hide-label
        :options="byWord(damageTypesOf(row))"
      />
      <AppButton kind="quiet" :icon="X" :label="`Remove ${nameOf(row)}`" @click="rows = rows.toSpliced(place, 1)" />
    </div>
    <p>
      <ActionMenu label="Add a modification" :items><AppButton :icon="Plus">Add a modification</AppButton></ActionMenu>
    </p>
  </div>
</template>
