<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue'
import { spelledOut } from '@shared/basics/text/words'
import { hiring, otherVoyages } from '@shared/campaign/forecast/alternatives'
import type { ForecastChoice } from '@shared/campaign/forecast/choice'
import { HAZARD_ROLES, type HazardRole } from '@shared/records/hazards'
import type { Voyage } from '@shared/records/voyages'
import { companyOf, unfitWords } from '@shared/sea/voyages/voyages'
import { modificationsOnOffer, needsWeapon } from '@shared/ships/modifications/catalogue'
import { useCampaign } from '../../stores/campaign'
import MoneyField from '../../ui/MoneyField.vue'
import NumberField from '../../ui/NumberField.vue'
import { byName, byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { portMethod } from '@shared/shipyard/repairs/dockyard-bill'

export type NamedChoice = ForecastChoice & { name: string }

const props = defineProps<{ voyage: Voyage }>()
const choice = defineModel<NamedChoice | null>({ required: true })
const campaign = useCampaign()

const company = computed(() => companyOf(campaign.state, props.voyage))
const lists = computed(() => ({
  voyage: otherVoyages(campaign.state, props.voyage),
  ship: campaign.ships.filter((ship) => !company.value.includes(ship) && unfitWords(ship) === null),
  refit: modificationsOnOffer(campaign.state, campaign.rules).filter((modification) => !needsWeapon(modification)),
}))
const hasSailed = computed(() => props.voyage.stage !== 'planned')
const kinds = computed(() => [
  { value: 'none', label: 'Nothing' },
  { value: 'voyage', label: 'Another route', disabled: lists.value.voyage.length === 0 },
  { value: 'ship', label: 'Another ship', disabled: lists.value.ship.length === 0 || hasSailed.value },
  { value: 'refit', label: 'A modification', disabled: lists.value.refit.length === 0 || hasSailed.value },
  { value: 'hire', label: 'A hired officer' },
  { value: 'repair', label: 'Repairs first', disabled: hasSailed.value },
])

const form = reactive({
  kind: 'none',
  id: '',
  aboard: '',
  role: 'surgeon' as HazardRole,
  level: 5 as number | null,
  score: 16 as number | null,
  wage: '2 gp',
})
const things = computed(
  () => lists.value[form.kind as keyof typeof lists.value] as { id: string; name: string }[] | undefined,
)
const thing = computed(() => things.value?.find(({ id }) => id === form.id) ?? things.value?.[0])
const ship = computed(() => (company.value.find(({ id }) => id === form.aboard) ?? company.value[0])?.id ?? '')

function chosen(): NamedChoice | null {
  const { kind, role, level, score, wage } = form
  const { id: voyage } = props.voyage
  if (kind === 'repair')
    return {
      name: 'Repaired first',
      voyage,
      commands: [{ type: 'repair', ship: ship.value, method: portMethod(campaign.rules) }],
    }
  if (kind === 'hire' && level !== null && score !== null)
    return {
      name: `With a hired ${spelledOut(role)}`,
      voyage,
      commands: [hiring(campaign.state, ship.value, { role, level, score, wage: wage || '0' })],
    }
  if (!thing.value) return null
  const { id, name } = thing.value
  if (kind === 'voyage') return { name, voyage: id }
  if (kind === 'ship') return { name: `In ${name}`, voyage, commands: [{ type: 'voyage.edit', voyage, ships: [id] }] }
  return { name: `With ${name}`, voyage, commands: [{ type: 'mod.install', ship: ship.value, mod: id }] }
}

watchEffect(() => (choice.value = chosen()))
</script>

<template>
  <div class="stack">
    <SelectField v-model="form.kind" label="Compare it with" :options="kinds" />
    <SelectField
      v-if="thing"
      :model-value="thing.id"
      label="Which"
      :options="byName(things!)"
      @update:model-value="form.id = $event"
    />
    <SelectField
      v-if="company.length > 1 && ['refit', 'hire', 'repair'].includes(form.kind)"
      :model-value="ship"
      label="For"
      :options="byName(company)"
      @update:model-value="form.aboard = $event"
    />
    <div v-if="form.kind === 'hire'" class="fields" style="--field-width: 90px">
      <SelectField v-model="form.role" label="Role" :options="byWord(HAZARD_ROLES)" />
      <MoneyField v-model="form.wage" label="Daily wage" />
      <NumberField v-model="form.level" label="Level" :min="1" :max="20" />
      <NumberField v-model="form.score" label="Ability score" :min="1" :max="30" />
    </div>
    <p v-if="form.kind === 'none'" class="small faded">
      Try another ship, a modification or a hired officer. To compare two routes, plan a second voyage.
    </p>
  </div>
</template>
