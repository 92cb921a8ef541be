<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { freeName } from '@shared/basics/lookup'
import { formatMoney } from '@shared/basics/money/money'
import type { CommandOf } from '@shared/campaign/commands'
import type { Decided } from '@shared/campaign/decide'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import type { Ship } from '@shared/records/ships'
import { designsOnOffer } from '@shared/ships/designs/designs'
import { partsOf } from '@shared/ships/ship/parts'
import { accountHolders } from '@shared/ships/ship/ships'
import { sharesFrom, type OwnerRow } from '../ledger/owner-rows'
import OwnerFields from '../ledger/OwnerFields.vue'
import PortField from '../ports/PortField.vue'
import { blankPencil, pencilled } from '../ship/pencil-form'
import PencilFields from '../ship/PencilFields.vue'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import { usePreview } from '../stores/preview'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import { useCommandForm } from '../ui/command-form'
import { openedByLink } from '../ui/links'
import MoneyField from '../ui/MoneyField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { byNameOr } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import StatBlockView from '../ui/StatBlockView.vue'
import TextField from '../ui/TextField.vue'
import DesignGallery from './DesignGallery.vue'
import RefitFields, { type RefitRow } from './RefitFields.vue'
import RollShipsDialog from './RollShipsDialog.vue'

const campaign = useCampaign()
const router = useRouter()
const { query } = useRoute()
const isRolling = ref(false)
openedByLink({ roll: () => (isRolling.value = true) })
const fields = useTemplateRef('fields')

const { form, clear } = useDraft('add-ship', () => ({
  name: '',
  design: 'sailing-ship',
  fleet: campaign.fleets[0]?.id ?? null,
  port: null as string | null,
  stockOfficers: true,
  owners: [] as OwnerRow[],
  chest: '',
  price: '',
  modifications: [] as RefitRow[],
  pencil: blankPencil(),
}))
for (const key of ['fleet', 'design'] as const) if (typeof query[key] === 'string') form.value[key] = query[key]

const designs = computed(() => designsOnOffer(campaign.state, campaign.rules))
const listed = computed(() => designs.value.find(({ id }) => id === form.value.design) ?? designs.value[0])
const spareName = computed(() => freeName(accountHolders(campaign.state), listed.value?.name ?? ''))
const newest = (outcome?: Decided): Ship | undefined => outcome && Object.values(outcome.state.ships).at(-1)

// Modifications decide her components and their maximum HP, so the HP fields are worked out from this.
const refitted = computed((): CommandOf<'ship.add'> | null => {
  const { modifications } = form.value
  return listed.value ? { type: 'ship.add', name: spareName.value, design: listed.value.id, modifications } : null
})
const bare = usePreview(() => refitted.value)
const undamaged = computed(() => newest(bare.value.outcome))

const { outcome, refusal, canSubmit, submit } = useCommandForm(() => {
  const { name, fleet, port, stockOfficers, owners, chest, price, pencil } = form.value
  return (
    refitted.value && {
      ...refitted.value,
      ...pencilled(pencil, undamaged.value ? partsOf(undamaged.value) : []),
      name: name.trim() || spareName.value,
      fleet,
      port,
      stockOfficers,
      owners: sharesFrom(owners),
      chest: chest.trim() || undefined,
      price: price.trim() || undefined,
    }
  )
})

const block = computed(() => {
  const shown = outcome.value ?? bare.value.outcome
  return shown && statBlock(shown.state, newest(shown)!)
})

async function add(): Promise<void> {
  if (!(await submit())) return
  await router.push(`/ships/${campaign.ships.at(-1)!.id}`)
  clear()
}

// A kept draft can outlive the fleet or the port that it names.
watch(
  () => [campaign.fleets, campaign.ports],
  () => {
    if (!campaign.fleets.some(({ id }) => id === form.value.fleet)) form.value.fleet = null
    if (!campaign.ports.some(({ id }) => id === form.value.port)) form.value.port = null
  },
  { immediate: true },
)
onMounted(() => fields.value?.querySelector('input')?.focus())
</script>

<template>
  <ScreenFrame title="Add a ship" subtitle="A new ship, or one that is already in your game">
    <template #actions>
      <AppButton @click="clear">Start again</AppButton>
      <AppButton :icon="Dices" @click="isRolling = true">Random ships…</AppButton>
      <AppButton kind="primary" type="submit" form="new-ship" :disabled="!canSubmit">Add the ship</AppButton>
    </template>
    <div class="halves">
      <form id="new-ship" ref="fields" class="stack loose" @submit.prevent="add">
        <PanelCard title="Name and design">
          <TextField v-model="form.name" label="Name" :placeholder="spareName" />
          <DesignGallery v-if="listed" :model-value="listed.id" :designs @update:model-value="form.design = $event" />
          <p v-else class="faded">
            There are no designs to build from. Turn a rulebook on, or make or import a design.
          </p>
          <div class="fields">
            <SelectField v-model="form.fleet" label="Fleet" :options="byNameOr('No fleet', campaign.fleets)" />
            <PortField v-model="form.port" />
          </div>
          <CheckField
            v-model="form.stockOfficers"
            label="Standard officers"
            hint="An unnamed officer fills each role that has no named person."
          />
        </PanelCard>
        <PanelCard title="Owners and chest">
          <template #actions
            ><RouterLink class="small" to="/ledger?open=buy-ship">Or let the owners buy a ship</RouterLink></template
          >
          <OwnerFields v-model="form.owners" />
          <div class="fields">
            <MoneyField
              v-model="form.chest"
              label="Money in the chest"
              placeholder="0 gp"
              hint="Use a minus sign for a debt."
            />
            <MoneyField
              v-model="form.price"
              label="Price, paid from the chest"
              placeholder="No charge"
              :hint="listed?.design.price ? `List price: ${formatMoney(listed.design.price)}.` : undefined"
            />
          </div>
        </PanelCard>
        <PanelCard
          v-if="listed"
          title="Current condition"
          hint="For a ship that is already in your game. Nothing here costs money."
        >
          <RefitFields v-model="form.modifications" :design="listed.design" />
          <PencilFields v-if="undamaged" v-model="form.pencil" :ship="undamaged" />
        </PanelCard>
      </form>
      <div class="stack sticky">
        <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
        <StatBlockView v-if="block" :block />
      </div>
    </div>
    <RollShipsDialog v-if="isRolling" @close="isRolling = false" />
  </ScreenFrame>
</template>
