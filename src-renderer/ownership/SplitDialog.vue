<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { amount as amountField } from '@shared/basics/money/read-money'
import type { Command, CommandOf } from '@shared/campaign/commands'
import { listed } from '@shared/basics/text/words'
import { chestMates, partOfChest } from '@shared/company/ownership/chests'
import { holdingsToSplit } from '@shared/company/ownership/shares'
import { isHerPlunder } from '@shared/company/ownership/splits'
import { crewCutOf } from '@shared/company/ownership/terms'
import type { Ship } from '@shared/records/ships'
import { accountName, chestBalance } from '@shared/ships/ledger/accounts'
import ChangePreview from '../ledger/ChangePreview.vue'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import ChestChange from '../ui/ChestChange.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import FoldedPart from '../ui/FoldedPart.vue'
import MoneyField from '../ui/MoneyField.vue'
import NumberField from '../ui/NumberField.vue'
import type { Option } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { match } from '@shared/basics/lookup'
import { sharesFrom, type OwnerRow } from '../ledger/owner-rows'
import OwnerFields from '../ledger/OwnerFields.vue'
import AppButton from '../ui/AppButton.vue'
import { asText, useSent } from '../ui/amending'

const { ship, type } = defineProps<{ ship: Ship; type: 'payout' | 'levy' | 'prize.split' }>()
const campaign = useCampaign()
const chest = partOfChest(campaign.state, ship, chestBalance(campaign.whole.balances, ship))
const mates = chestMates(campaign.state, ship).flatMap(({ id, name }) => (id === ship.id ? [] : name))
const sharing =
  mates.length > 0 ? ` The chest is shared with ${listed(mates)}, so only her equal part is suggested.` : ''

const { suggested, ...words } = {
  payout: {
    title: 'Pay the owners',
    action: 'Pay',
    description: `From ${ship.name}'s chest to her owners.${sharing}`,
    suggested: chest,
  },
  levy: {
    title: 'Collect from the owners',
    action: 'Collect',
    description: `From ${ship.name}'s owners to her chest.${sharing}`,
    suggested: -chest,
  },
  'prize.split': {
    title: 'Split a prize',
    action: 'Split the prize',
    description: "The crew's cut is paid first, then any promised percentages. The owners share the rest.",
    suggested: ship.plunder,
  },
}[type]

const sent = useSent<'levy' | 'prize.split'>() as
  (CommandOf<'levy'> & Omit<CommandOf<'prize.split'>, 'type'>) | undefined
const idOf = (owner: string): string | undefined => match(campaign.owners, owner.trim())?.id
const rowsOf = (shares: [string, number][]): OwnerRow[] =>
  shares.map(([owner, shares]) => ({ name: campaign.state.owners[owner]?.name ?? owner, shares }))
const todaysRows = (): OwnerRow[] =>
  rowsOf(holdingsToSplit(campaign.state.ships[ship.id]!.holdings, type).map(({ ownerId, shares }) => [ownerId, shares]))

/** An amendment can also correct the shares that it was split by. */
const rows = ref(sent?.shares ? rowsOf(Object.entries(sent.shares)) : todaysRows())
const owners = computed(() =>
  sent
    ? [...new Set(rows.value.flatMap(({ name }) => idOf(name) ?? []))]
    : holdingsToSplit(ship.holdings, type).map(({ ownerId }) => ownerId),
)
const sentWays = [
  ...(sent?.promised ?? []).map((owner) => [idOf(owner), 'promise']),
  ...Object.entries(sent?.covered ?? {}).map(([owner, friend]) => [idOf(owner), idOf(friend)]),
]
const form = reactive({
  amount: asText(sent?.amount ?? (suggested > 0 ? formatMoney(suggested) : '')),
  memo: asText(sent?.memo),
  crewCut: (sent?.crewCut ?? crewCutOf(ship, campaign.rules)) as number | null,
  /** Until the GM says, only her plunder is taken to be in her chest. */
  inChest: sent?.inChest,
  asGift: sent?.asGift ?? false,
  /** For each owner: now, as a promise, or the id of whoever covers it. */
  ways: Object.fromEntries(sentWays) as Record<string, string>,
})

function waysFor(ownerId: string): Option<string>[] {
  const friends = type === 'levy' ? campaign.owners.filter(({ id }) => id !== ownerId) : []
  return [
    { value: 'now', label: type === 'levy' ? 'Pays now' : 'Is paid now' },
    { value: 'promise', label: 'Left as a promise' },
    ...friends.map(({ id, name }) => ({ value: id, label: `Paid by ${name}` })),
  ]
}

const isInChest = computed({
  get() {
    const typed = amountField.safeParse(form.amount)
    return form.inChest ?? (typed.success && isHerPlunder(ship, typed.data))
  },
  set: (isTicked) => void (form.inChest = isTicked),
})

const covered = computed(() =>
  Object.entries(form.ways).filter(([id, way]) => owners.value.includes(id) && way !== 'now' && way !== 'promise'),
)

const command = computed((): Command | null => {
  const { amount, memo, crewCut, asGift, ways } = form
  const promised = owners.value.filter((id) => ways[id] === 'promise')
  const split = { ship: ship.id, amount, memo, promised, shares: sent && sharesFrom(rows.value) }
  if (!amount.trim()) return null
  if (type === 'levy') return { type, ...split, covered: Object.fromEntries(covered.value), asGift }
  return type === 'payout' ? { type, ...split } : { type, ...split, crewCut: crewCut ?? 0, inChest: isInChest.value }
})
</script>

<template>
  <CommandDialog v-slot="{ outcome }" v-bind="words" :width="520" :command>
    <div class="fields">
      <MoneyField v-model="form.amount" label="Amount" />
      <NumberField
        v-if="type === 'prize.split'"
        v-model="form.crewCut"
        label="Crew's cut, in percent"
        fractions
        :min="0"
        :max="100"
      />
      <TextField v-model="form.memo" label="What for" />
    </div>
    <CheckField v-if="type === 'prize.split'" v-model="isInChest" label="The money is already in her chest" />
    <template v-if="sent">
      <p class="row spread">
        <span class="eyebrow">By these shares</span>
        <AppButton @click="rows = todaysRows()">Use today's shares</AppButton>
      </p>
      <OwnerFields v-model="rows" />
    </template>
    <FoldedPart :title="type === 'levy' ? 'Someone cannot pay yet' : 'Pay someone later'">
      <div class="fields ways">
        <SelectField
          v-for="id in owners"
          :key="id"
          :model-value="form.ways[id] ?? 'now'"
          :label="accountName(campaign.state, id)"
          :options="waysFor(id)"
          @update:model-value="form.ways[id] = $event"
        />
      </div>
      <CheckField v-if="covered.length > 0" v-model="form.asGift" label="Paid as a gift, so nothing is owed" />
    </FoldedPart>
    <ChangePreview :outcome />
    <ChestChange v-if="outcome" :ship :outcome />
  </CommandDialog>
</template>

<style scoped>
.ways {
  align-items: end;
  --field-width: 200px;
}
</style>
