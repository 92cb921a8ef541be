<script setup lang="ts">
import { ArrowLeftRight, Coins, Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { figure } from '@shared/basics/text/words'
import type { StatPart } from '@shared/papers/stat-block/model'
import { hpWords } from '@shared/papers/stat-block/part-text'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import { magazineWords, offerWords } from '@shared/papers/stat-block/weapon-words'
import { FACINGS } from '@shared/records/designs'
import type { Ship } from '@shared/records/ships'
import { portOf } from '@shared/ships/ports/ports'
import { weaponsOnOffer, type ListedWeapon } from '@shared/ships/weapons/arms'
import HoldBar from '../hold/HoldBar.vue'
import PortPrice from '../ports/PortPrice.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import { byWord } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SelectField from '../ui/SelectField.vue'
import BuyWeaponDialog from './BuyWeaponDialog.vue'
import MoveWeaponDialog from './MoveWeaponDialog.vue'
import SellWeaponDialog from './SellWeaponDialog.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const buying = shallowRef<ListedWeapon>()
const moving = shallowRef<StatPart>()
const selling = shallowRef<StatPart>()

const port = computed(() => portOf(campaign.state, props.ship))
const mounted = computed(() => statBlock(campaign.state, props.ship).parts.filter(({ kind }) => kind === 'weapon'))
const magazine = computed(() => magazineWords(props.ship, campaign.rules))

const menuOf = (weapon: StatPart): MenuItem[] => [
  { label: 'Move to another ship…', icon: ArrowLeftRight, run: () => (moving.value = weapon) },
  { label: 'Sell…', icon: Coins, run: () => (selling.value = weapon) },
  {
    label: 'Remove without selling',
    icon: Trash2,
    run: () => send({ type: 'weapon.remove', ship: props.ship.id, weapon: weapon.id }),
  },
]
</script>

<template>
  <div class="halves">
    <PanelCard title="Mounted" hint="Weapons that you add use cargo space.">
      <HoldBar :ship label="Load" />
      <p v-if="magazine" class="small faded">
        <RouterLink :to="`/ships/${ship.id}/hold`">Ammunition</RouterLink>: {{ magazine }}
      </p>
      <ul v-if="mounted.length > 0">
        <li v-for="weapon in mounted" :key="weapon.id" :aria-label="weapon.name">
          <div class="row">
            <h3>{{ weapon.name }}</h3>
            <span class="grow small harm figures">{{ weapon.hp === weapon.maxHp ? '' : `${hpWords(weapon)} HP` }}</span>
            <SelectField
              class="facing"
              :model-value="weapon.facing ?? 'all-round'"
              :label="`Facing of ${weapon.name}`"
              hide-label
              :options="byWord(FACINGS)"
              @update:model-value="send({ type: 'weapon.mount', ship: ship.id, weapon: weapon.id, facing: $event })"
            />
            <ActionMenu :label="`More for ${weapon.name}`" :items="menuOf(weapon)" />
          </div>
          <p class="small faded">
            <ExplainedFigure :why="weapon.why.text">{{ weapon.text }}</ExplainedFigure>
          </p>
        </li>
      </ul>
      <p v-else class="faded">This ship has no weapons. Add one from the list.</p>
    </PanelCard>
    <PanelCard
      title="Weapons for sale"
      :hint="
        port ? `At ${port.name}'s prices.` : 'You cannot buy at sea, but you can add things that were found or given.'
      "
    >
      <ul>
        <li v-for="weapon in weaponsOnOffer(campaign.rules)" :key="weapon.id" :aria-label="weapon.name">
          <div class="row">
            <h3 class="grow">{{ weapon.name }}</h3>
            <b class="figures"><PortPrice :port :listed="weapon.price" /></b>
            <AppButton @click="buying = weapon">Add…</AppButton>
          </div>
          <p class="small faded">{{ offerWords(weapon) }} {{ figure(weapon.lb) }}&nbsp;lb.</p>
        </li>
      </ul>
    </PanelCard>
  </div>
  <BuyWeaponDialog v-if="buying" :ship :weapon="buying" @close="buying = undefined" />
  <MoveWeaponDialog v-if="moving" :ship :weapon="moving" @close="moving = undefined" />
  <SellWeaponDialog v-if="selling" :ship :weapon="selling" @close="selling = undefined" />
</template>

<style scoped>
li {
  display: grid;
  gap: var(--space-1);
  padding-block: var(--space-2);
  border-top: 1px solid var(--rule);
}

.facing {
  flex: none;
  width: 108px;
}
</style>
