<script setup lang="ts">
import { Coins, Hammer, MapPin, Sailboat, Swords, Waves } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { capitalised, counted, figure } from '@shared/basics/text/words'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import type { Ship } from '@shared/records/ships'
import { progressWords } from '@shared/sea/voyages/overview'
import { voyageOf } from '@shared/sea/voyages/voyages'
import { dutyOf } from '@shared/ships/crew/duty'
import { chestBalance } from '@shared/ships/ledger/accounts'
import { portOf } from '@shared/ships/ports/ports'
import ShipMenu from '../ship/ShipMenu.vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import MeterBar from '../ui/MeterBar.vue'
import MoneyAmount from '../ui/MoneyAmount.vue'
import ShipDrawing from '../ui/ShipDrawing.vue'
import TagChip from '../ui/TagChip.vue'
import TileLink from '../ui/TileLink.vue'
import { DRAGGED_SHIP } from './drag'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()

const block = computed(() => statBlock(campaign.state, props.ship))
const port = computed(() => portOf(campaign.state, props.ship))
const voyage = computed(() => (port.value ? null : voyageOf(campaign.state, props.ship)))
const duty = computed(() => capitalised(dutyOf(campaign.state, props.ship, campaign.rules)))
const chest = computed(() => chestBalance(campaign.whole.balances, props.ship))
const hull = computed(() => block.value.parts[0]!)
const hurt = computed(() => block.value.parts.filter((part) => part.kind !== 'hull' && part.hp !== part.maxHp))
const vitals = computed(() => block.value.vitals.filter(({ key }) => key === 'pace' || key === 'crew'))
</script>

<template>
  <li
    class="tile paper"
    :aria-label="ship.name"
    draggable="true"
    @dragstart="$event.dataTransfer!.setData(DRAGGED_SHIP, ship.id)"
  >
    <div class="top">
      <div class="stack tight">
        <h3>
          <TileLink :to="`/ships/${ship.id}`">{{ ship.name }}</TileLink>
        </h3>
        <p v-if="ship.design.name !== ship.name" class="design book faded clipped">{{ ship.design.name }}</p>
        <p class="place row tight small faded">
          <component :is="port ? MapPin : voyage ? Sailboat : Waves" :size="13" aria-hidden="true" />
          <RouterLink
            v-if="voyage"
            class="voyage clipped"
            :to="`/voyages/${voyage.id}`"
            :title="progressWords(campaign.state, voyage)"
            draggable="false"
          >
            {{ progressWords(campaign.state, voyage) }}
          </RouterLink>
          <span v-else class="clipped">{{ port?.name ?? 'At sea' }}</span>
        </p>
      </div>
      <ShipDrawing :block />
    </div>
    <p v-if="duty || block.alerts.length > 0 || hurt.length > 0" class="tags row tight wrap">
      <TagChip v-if="duty" class="clipped">{{ duty }}</TagChip>
      <TagChip v-for="alert in block.alerts" :key="alert" tone="harm" class="clipped">{{ alert }}</TagChip>
      <TagChip v-if="hurt.length > 0" tone="caution" class="clipped"
        >{{ hurt.length === 1 ? hurt[0]!.name : counted(hurt.length, 'component') }} damaged</TagChip
      >
    </p>
    <div class="state stack tight small">
      <div v-if="hull.hp !== null && hull.maxHp !== null" class="row">
        <span class="faded">Hull</span>
        <MeterBar class="grow" label="Hull HP" :value="hull.hp" :max="hull.maxHp" />
        <span class="figures"
          ><b>{{ figure(hull.hp) }}</b> / {{ figure(hull.maxHp) }}</span
        >
      </div>
      <div class="row spread">
        <span v-for="vital in vitals" :key="vital.key" class="figures">
          <span class="faded">{{ vital.label }}</span>{{ ' ' }}
          <span class="vital" :class="{ harm: vital.isLow }"
            ><ExplainedFigure :why="vital.why">{{ vital.value }}</ExplainedFigure></span
          >
        </span>
      </div>
    </div>
    <div class="foot row">
      <span class="grow clipped" title="Money in the chest"><MoneyAmount :amount="chest" /></span>
      <AppButton kind="quiet" :icon="Swords" :label="`Damage ${ship.name}`" :to="`/ships/${ship.id}?damage`" />
      <AppButton kind="quiet" :icon="Hammer" :label="`Repair ${ship.name}`" :to="`/ships/${ship.id}/repair`" />
      <AppButton kind="quiet" :icon="Coins" :label="`Ledger of ${ship.name}`" :to="`/ships/${ship.id}/ledger`" />
      <ShipMenu :ship />
    </div>
  </li>
</template>

<style scoped>
.tile {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  content-visibility: auto;
  contain-intrinsic-size: auto 240px auto 200px;
}

.top {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 46%;
  align-items: start;
  padding: var(--space-3) var(--space-2) 0 var(--space-3);
}

.top .stack {
  gap: 1px;
}

h3 {
  display: -webkit-box;
  overflow: hidden;
  font-size: var(--text-l);
  line-height: 1.05;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.voyage {
  position: relative;
  color: inherit;
}

.design {
  font-style: italic;
}

.tags,
.state {
  padding-inline: var(--space-3);
}

.tags > * {
  max-width: 100%;
}

.state {
  margin-top: auto;
  pointer-events: none;
}

.vital {
  position: relative;
  pointer-events: auto;
}

.foot {
  position: relative;
  gap: 0;
  padding: 2px var(--space-1) 2px var(--space-3);
  border-top: 1px solid var(--rule);
  color: var(--faded);
}

.foot > .grow {
  color: var(--ink);
  font-weight: 500;
}
</style>
