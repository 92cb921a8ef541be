<script setup lang="ts">
import { computed, reactive } from 'vue'
import { useRouter } from 'vue-router'
import { formatMoney } from '@shared/basics/money/money'
import type { Command } from '@shared/campaign/commands'
import type { Decided } from '@shared/campaign/decide'
import type { Ship } from '@shared/records/ships'
import { designsOnOffer } from '@shared/ships/designs/designs'
import { chestAfter } from '@shared/ships/ledger/accounts'
import ChangePreview from '../ledger/ChangePreview.vue'
import { blankStake, stakesFrom } from '../ledger/owner-rows'
import OwnerRows from '../ledger/OwnerRows.vue'
import PortField from '../ports/PortField.vue'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import { byName, byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

/** Without a ship, a new one is bought. */
const { ship } = defineProps<{ ship?: Ship }>()
const campaign = useCampaign()
const router = useRouter()
const designs = designsOnOffer(campaign.state, campaign.rules)

const form = reactive({
  name: '',
  design: (designs.find(({ id }) => id === 'sailing-ship') ?? designs[0])?.id ?? '',
  port: campaign.ports[0]?.id ?? null,
  fleet: campaign.fleets.find(({ side }) => side === 'party')?.id ?? null,
  price: '',
  shares: null as number | null,
  stakes: [blankStake(), blankStake()],
})
const listed = computed(() => (ship?.design ?? designs.find(({ id }) => id === form.design)?.design)?.price)

const command = computed((): Command | null => {
  const { name, design, port, fleet, price, shares } = form
  const rows = form.stakes.filter((row) => row.name.trim() || row.amount.trim())
  if (rows.length === 0 || rows.some((row) => !row.name.trim() || !row.amount.trim()) || !(ship || name.trim()))
    return null
  const stakes = stakesFrom(rows)
  const which = ship ? { ship: ship.id } : { name, design, port, fleet, stockOfficers: true }
  return { type: 'ship.buy', ...which, price: price.trim() || undefined, shares: shares ?? undefined, stakes }
})

function herChest({ state, change }: Decided): number {
  const bought = state.ships[ship?.id ?? ''] ?? Object.values(state.ships).at(-1)!
  return chestAfter(campaign.whole.balances, change.ledger, bought)
}

function show(): void {
  if (!ship) void router.push(`/ships/${campaign.ships.at(-1)!.id}/ownership`)
}
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="ship ? `Buy ${ship.name} together` : 'Buy a ship together'"
    description="Each buyer gets shares in proportion to what they put in. Any money left over goes into her chest."
    action="Buy the ship"
    :width="900"
    :command
    @done="show"
  >
    <div class="split">
      <div class="stack">
        <div class="fields pairs">
          <template v-if="!ship">
            <TextField v-model="form.name" label="Name" />
            <SelectField v-model="form.design" label="Design" :options="byName(designs)" />
            <PortField v-model="form.port" />
            <SelectField v-model="form.fleet" label="Fleet" :options="byNameOr('No fleet', campaign.fleets)" />
          </template>
          <MoneyField
            v-model="form.price"
            label="Price"
            placeholder="The port's price"
            :hint="listed ? `List price: ${formatMoney(listed)}.` : undefined"
          />
          <NumberField
            v-model="form.shares"
            label="Total shares"
            placeholder="In exact proportion"
            hint="Type a total, such as 100, to round the shares."
            :min="1"
          />
        </div>
        <p class="eyebrow">What each buyer pays</p>
        <OwnerRows
          v-slot="{ row, who }"
          v-model="form.stakes"
          noun="buyer"
          adding="Add a buyer"
          placeholder="A name"
          :blank="blankStake"
        >
          <MoneyField v-model="row.amount" :label="`Amount from ${who}`" hide-label placeholder="2,500 gp" />
        </OwnerRows>
      </div>
      <div v-if="outcome" class="stack">
        <ChangePreview :outcome class="beside" />
        <NoticeBox v-for="left in [herChest(outcome)]" :key="left" :tone="left < 0 ? 'caution' : 'plain'">
          {{
            left < 0 ? `Her chest starts ${formatMoney(-left)} in debt.` : `Her chest starts with ${formatMoney(left)}.`
          }}
        </NoticeBox>
      </div>
      <NoticeBox v-else class="faded"
        >To see the shares, type {{ ship ? '' : "the ship's name and" }} what each buyer pays.</NoticeBox
      >
    </div>
  </CommandDialog>
</template>

<style scoped>
.pairs {
  --field-width: 140px;
}

.beside {
  padding-top: 0;
  border: 0;
}

.split {
  --aside: 360px;
  gap: var(--space-5);
}
</style>
