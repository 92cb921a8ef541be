<script setup lang="ts">
import { Pencil, Plus, Trash2, X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Fitting } from '@shared/records/modifications'
import type { Ship } from '@shared/records/ships'
import { modificationsOnOffer, type ListedModification } from '@shared/ships/modifications/catalogue'
import { summaryWords } from '@shared/ships/modifications/effect-words'
import { fittingName } from '@shared/ships/modifications/fitting'
import { offerGroups } from '@shared/ships/modifications/offers'
import { shipActionsOf } from '@shared/ships/modifications/ship-actions'
import { portOf } from '@shared/ships/ports/ports'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import FigureChanges from '../ui/FigureChanges.vue'
import { openedByLink } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import SearchField from '../ui/SearchField.vue'
import BuildProgress from './BuildProgress.vue'
import DefineDialog from './DefineDialog.vue'
import ModificationOffer from './ModificationOffer.vue'
import RechargeBox from './RechargeBox.vue'
import RefitDialog from './RefitDialog.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const fitting = shallowRef<ListedModification>()
const removing = shallowRef<Fitting>()
const defining = shallowRef<{ modification?: ListedModification }>()
openedByLink({ define: () => (defining.value = {}) })
const search = shallowRef('')
const groups = computed(() =>
  offerGroups(props.ship, modificationsOnOffer(campaign.state, campaign.rules), search.value),
)

const summaryOf = ({ modificationId, name, effects }: Fitting): string =>
  summaryWords({ name, text: campaign.state.modifications[modificationId]?.text ?? '', effects })

const menuOf = (modification: ListedModification): MenuItem[] => [
  { label: 'Edit…', icon: Pencil, run: () => (defining.value = { modification }) },
  { label: 'Delete', icon: Trash2, run: () => send({ type: 'mod.delete', mod: modification.id }) },
]
</script>

<template>
  <div class="split">
    <div class="stack loose">
      <PanelCard v-if="ship.builds.length > 0" title="Work in progress">
        <ul class="stack loose">
          <BuildProgress v-for="build in ship.builds" :key="build.fitting.id" :ship :build />
        </ul>
      </PanelCard>
      <PanelCard title="Fitted">
        <ul v-if="ship.fittings.length > 0" class="stack">
          <li v-for="one in ship.fittings" :key="one.id" class="row">
            <div class="grow">
              <b>{{ fittingName(ship, one) }}</b>
              <p class="small faded">{{ summaryOf(one) }}</p>
              <RechargeBox
                v-for="action in shipActionsOf(ship).filter((its) => its.fitting.id === one.id && its.recharge)"
                :key="action.id"
                :ship
                :action
              />
            </div>
            <AppButton kind="quiet" :icon="X" :label="`Remove ${fittingName(ship, one)}`" @click="removing = one" />
          </li>
        </ul>
        <p v-else class="faded">No modifications are fitted.</p>
      </PanelCard>
    </div>
    <PanelCard
      title="Modifications"
      :hint="
        portOf(campaign.state, ship)
          ? `At ${portOf(campaign.state, ship)!.name}'s prices.`
          : 'There is no dockyard at sea, but the crew can build some of these.'
      "
    >
      <template #actions><AppButton :icon="Plus" @click="defining = {}">Add your own</AppButton></template>
      <SearchField v-model="search" label="Search modifications" />
      <p v-if="groups.length === 0" class="faded">
        {{
          search
            ? 'No modification matches your search.'
            : 'Your rulebooks have no modifications. You can add your own.'
        }}
      </p>
      <div v-for="{ title, reason, modifications } in groups" :key="title" class="stack tight">
        <h3 class="eyebrow">{{ title }}</h3>
        <p v-if="reason" class="small">{{ reason }}</p>
        <ul>
          <ModificationOffer
            v-for="modification in modifications"
            :key="modification.id"
            :ship
            :modification
            :is-explained="reason !== null"
            @fit="fitting = modification"
          >
            <ActionMenu
              v-if="modification.isOwn"
              :label="`More for ${modification.name}`"
              :items="menuOf(modification)"
            />
          </ModificationOffer>
        </ul>
      </div>
    </PanelCard>
  </div>
  <RefitDialog v-if="fitting" :ship :modification="fitting" @close="fitting = undefined" />
  <DefineDialog v-if="defining" :modification="defining.modification" @close="defining = undefined" />
  <CommandDialog
    v-if="removing"
    v-slot="{ outcome }"
    :title="`Remove ${removing.name}`"
    description="There is no refund, and each component keeps its damage."
    action="Remove it"
    :command="{ type: 'mod.remove', ship: ship.id, mod: removing.id }"
    @close="removing = undefined"
  >
    <FigureChanges v-if="outcome" :ship :after="outcome.state.ships[ship.id]!" />
  </CommandDialog>
</template>
