<script setup lang="ts">
import { computed, reactive } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { counted, figure } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import type { Ship } from '@shared/records/ships'
import { materialAboard } from '@shared/ships/cargo/materials'
import { damageTypeChoices, needsWeapon, type ListedModification } from '@shared/ships/modifications/catalogue'
import { summaryWords } from '@shared/ships/modifications/effect-words'
import { weaponsWithRoom } from '@shared/ships/modifications/slots'
import { portOf, priceAt } from '@shared/ships/ports/ports'
import { dockyardTimeWords } from '@shared/shipyard/modifications/install'
import { workersFor } from '@shared/shipyard/repairs/workers'
import { useCampaign } from '../stores/campaign'
import { usePreview } from '../stores/preview'
import CheckField from '../ui/CheckField.vue'
import ChestChange from '../ui/ChestChange.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import FigureChanges from '../ui/FigureChanges.vue'
import OverloadField from '../ui/OverloadField.vue'
import MoneyField from '../ui/MoneyField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { byName, byNameOr, byWord } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'
import { match } from '@shared/basics/lookup'
import { asText, useSent } from '../ui/amending'

type Way = 'dockyard' | 'crew' | 'free'

const { ship, modification } = defineProps<{ ship: Ship; modification: ListedModification }>()
const campaign = useCampaign()
const port = portOf(campaign.state, ship)
const workers = workersFor(campaign.state, ship)
const { build } = modification
const sent = useSent<'mod.install'>()
// When it is amended, the weapon that has it is a choice too.
const weapons = needsWeapon(modification) ? weaponsWithRoom(ship, sent ? {} : modification) : []
const damageTypes = damageTypeChoices(modification)
// A script can give both prices, where the form asks for one.
const hasListPrice = modification.highestPrice !== null || sent?.price !== undefined
const hasPricePaid = !hasListPrice || sent?.paid !== undefined

const form = reactive({
  way: (sent ? (sent.free ? 'free' : 'dockyard') : port ? 'dockyard' : build ? 'crew' : 'free') as Way,
  weapon: (match(weapons, asText(sent?.weapon)) ?? weapons[0])?.id,
  damageType: damageTypes.find((type) => type === sent?.damageType) ?? damageTypes[0],
  price: asText(sent?.price),
  paid: asText(sent?.paid),
  by: null as string | null,
  later: sent ? (sent.later ?? false) : modification.fittingTime !== null,
  overrule: sent?.overrule ?? false,
})

const ways = [
  { value: 'dockyard' as const, label: 'Dockyard', disabled: !port },
  { value: 'crew' as const, label: 'Built by the crew', disabled: !build || sent !== undefined },
  { value: 'free' as const, label: 'Already fitted' },
]

const which = computed(() => ({
  ship: ship.id,
  mod: modification.id,
  weapon: form.weapon,
  damageType: form.damageType,
}))
const fitted = usePreview(() => (sent ? null : { type: 'mod.install', ...which.value, free: true, overrule: true }))

const command = computed((): Command => {
  const { way, by, later, overrule, price, paid } = form
  if (way === 'crew') return { type: 'mod.build', ...which.value, by: by ?? undefined, later, overrule, another: true }
  if (way === 'free') return { type: 'mod.install', ...which.value, free: true, overrule }
  return {
    type: 'mod.install',
    ...which.value,
    price: price.trim() || undefined,
    paid: paid.trim() || undefined,
    later,
    overrule,
  }
})

// The dice for the time would make the exact price look like an estimate.
const bought = usePreview(() =>
  !sent && command.value.type === 'mod.install' && form.later ? { ...command.value, later: false } : null,
)

const action = computed(() => {
  if (form.way === 'free') return 'Add it'
  if (form.way === 'crew') return form.later ? 'Start the work' : 'Start, and make a check'
  return form.later ? 'Pay and start the work' : 'Pay and fit it'
})
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="modification.name"
    :description="modification.text"
    :action
    :command
    :width="500"
  >
    <p class="small">{{ summaryWords(modification) }}</p>
    <SegmentedField v-model="form.way" label="How" hide-label :options="ways" />
    <SelectField v-if="weapons.length > 0" v-model="form.weapon" label="Weapon" :options="byName(weapons)" />
    <SelectField
      v-if="damageTypes.length > 0"
      v-model="form.damageType"
      label="Damage type"
      :options="byWord(damageTypes)"
    />
    <FigureChanges v-if="fitted.outcome" :ship :after="fitted.outcome.state.ships[ship.id]!" />
    <template v-if="form.way === 'dockyard'">
      <MoneyField
        v-if="hasListPrice"
        v-model="form.price"
        label="List price"
        :placeholder="formatMoney(modification.price)"
        :hint="`${modification.highestPrice ? `Up to ${formatMoney(modification.highestPrice)}, before` : 'Before'} the port's price factor.`"
      />
      <MoneyField
        v-if="hasPricePaid"
        v-model="form.paid"
        label="Price"
        :placeholder="hasListPrice ? 'From the list price' : formatMoney(priceAt(port, modification.price).price)"
        hint="Change it if another price was agreed."
      />
      <CheckField v-model="form.later" :label="`Fit it as days pass (${dockyardTimeWords(modification)} in port)`" />
      <p v-if="form.later && modification.fittingTime" class="small faded">
        If she leaves port, the time starts again, but she does not pay again.
      </p>
      <ChestChange v-if="outcome" :ship :outcome="bought.outcome ?? outcome" />
    </template>
    <template v-else-if="form.way === 'crew' && build">
      <SelectField
        v-if="workers.length > 0"
        v-model="form.by"
        label="Builder"
        :options="byNameOr('Best aboard', workers)"
      />
      <CheckField v-model="form.later" label="Make a check each day, as days pass" />
      <NoticeBox>
        It takes <b>{{ figure(build.materials) }} material</b> to start ({{ figure(materialAboard(ship)) }} aboard),
        then {{ counted(build.successes, 'success', 'successes') }} at DC {{ build.dc }}. Each failure wastes more
        material.
      </NoticeBox>
    </template>
    <OverloadField v-model="form.overrule" :command />
  </CommandDialog>
</template>
