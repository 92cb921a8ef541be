<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import type { Mistake } from '@shared/campaign/corrections/mistake'
import { holdingsToSplit } from '@shared/company/ownership/shares'
import { accountName } from '@shared/ships/ledger/accounts'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import AmendField from './AmendField.vue'
import ChangePreview from './ChangePreview.vue'
import { sharesFrom, type OwnerRow } from './owner-rows'
import OwnerFields from './OwnerFields.vue'

const props = defineProps<{ mistake: Mistake; which: { line: number } | { entry: number } }>()
const campaign = useCampaign()
const { summary, amendable } = props.mistake
const { command, fields } = amendable!
const plainFields = fields.filter(({ kind }) => kind !== 'shares')
const isSplit = plainFields.length < fields.length

function given(key: string): unknown {
  const value = command[key] ?? null
  return key === 'date' && typeof value === 'number' ? formatDay(campaign.state.calendar, value) : value
}
const rowsOf = (shares: [string, number][]): OwnerRow[] =>
  shares.map(([owner, shares]) => ({
    name: campaign.state.owners[owner] ? accountName(campaign.state, owner) : owner,
    shares,
  }))

const form = ref(Object.fromEntries(plainFields.map(({ key }) => [key, given(key)])))
const then = (): OwnerRow[] => (isSplit ? rowsOf(Object.entries(command.shares as Record<string, number>)) : [])
const rows = ref(then())
const ship = computed(() => campaign.state.ships[String(form.value.ship)])

function takeTodays(): void {
  const holdings = holdingsToSplit(ship.value?.holdings ?? [], command.type)
  rows.value = rowsOf(holdings.map(({ ownerId, shares }) => [ownerId, shares]))
}
watch(
  () => form.value.ship,
  (id) => (id === command.ship ? (rows.value = then()) : takeTodays()),
)

const changes = computed(() => {
  const changed = Object.entries(form.value).filter(([key, value]) => value !== given(key))
  const hasOtherShares = isSplit && JSON.stringify(rows.value) !== JSON.stringify(then())
  return Object.fromEntries(hasOtherShares ? [...changed, ['shares', sharesFrom(rows.value)]] : changed)
})
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="Amend it"
    description="Say what it should have been. All that has happened since stays as it is."
    action="Amend"
    :width="580"
    :command="Object.keys(changes).length > 0 ? { type: 'log.amend', ...which, changes } : null"
  >
    <p class="book prose">{{ summary }}</p>
    <div class="fields amended">
      <AmendField v-for="field in plainFields" :key="field.key" v-model="form[field.key]" :field :ship />
    </div>
    <template v-if="isSplit">
      <p class="row spread">
        <span class="eyebrow">By these shares</span>
        <AppButton @click="takeTodays">Use today's shares</AppButton>
      </p>
      <OwnerFields v-model="rows" />
    </template>
    <ChangePreview :outcome :working="!isSplit" />
  </CommandDialog>
</template>

<style scoped>
.amended {
  --field-width: 200px;
}
</style>
