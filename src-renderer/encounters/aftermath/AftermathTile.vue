<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { capitalised } from '@shared/basics/text/words'
import { billFor, choicesFor } from '@shared/fights/aftermath/choices'
import { fateOf, holdWords, lossWords } from '@shared/fights/aftermath/reckoning'
import { isBeaten } from '@shared/fights/aftermath/victors'
import { nameOf, shipOf } from '@shared/fights/encounters/fight'
import { absence } from '@shared/fights/encounters/standing'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import type { Combatant } from '@shared/records/encounters'
import SplitDialog from '../../ownership/SplitDialog.vue'
import AppButton from '../../ui/AppButton.vue'
import ExplainedFigure from '../../ui/ExplainedFigure.vue'
import ShipDrawing from '../../ui/ShipDrawing.vue'
import TagChip from '../../ui/TagChip.vue'
import { SIDE_COLOURS } from '../sides'
import { useFight } from '../use-fight'
import PrizeDialog from './PrizeDialog.vue'
import RescueDialog from './RescueDialog.vue'
import SellPrizeDialog from './SellPrizeDialog.vue'

const props = defineProps<{ one: Combatant }>()
const { fight, give } = useFight()
const dialog = ref<'prize' | 'sell' | 'split' | 'rescue'>()

const name = computed(() => nameOf(fight.value, props.one))
const ship = computed(() => shipOf(fight.value, props.one))
const isStranger = computed(() => props.one.body.kind === 'stranger')
const can = computed(() => choicesFor(fight.value, props.one))
const bill = computed(() => billFor(fight.value, props.one))
const fate = computed(() => fateOf(fight.value, props.one))
</script>

<template>
  <li class="tile paper" :aria-label="name" :style="{ '--side': SIDE_COLOURS[one.side] }">
    <ShipDrawing
      v-if="ship"
      class="drawing"
      :block="statBlock(fight.state, ship)"
      :style="{ '--ink-colour': SIDE_COLOURS[one.side] }"
    />
    <div class="stack tight grow">
      <div class="row">
        <h2 class="clipped" :title="name">{{ name }}</h2>
        <TagChip :tone="one.captorId ? 'good' : fate === 'afloat' ? 'plain' : 'caution'">{{
          capitalised(fate)
        }}</TagChip>
      </div>
      <p>
        {{ capitalised(lossWords(fight, one)) }}.
        <template v-if="bill">
          About <ExplainedFigure :why="bill.why">{{ formatMoney(bill.amount) }}</ExplainedFigure> to repair.
        </template>
      </p>
      <p v-if="one.sequels.length > 0" class="small">{{ one.sequels.join(' ') }}</p>
      <p v-if="isStranger && !absence(fight, one)" class="small faded">{{ holdWords(one) }}</p>
    </div>
    <div v-if="ship && !ship.archived" class="row wrap actions">
      <AppButton v-if="can.has('prize')" :kind="isBeaten(fight, one) ? 'primary' : 'plain'" @click="dialog = 'prize'">
        Take as a prize…
      </AppButton>
      <AppButton v-if="can.has('plunder')" @click="give({ type: 'encounter.plunder', who: one.id })">Plunder</AppButton>
      <AppButton v-if="can.has('rescue')" @click="dialog = 'rescue'">Rescue survivors…</AppButton>
      <AppButton
        v-if="can.has('keep')"
        title="Add her to the campaign, so that the party can meet her again"
        @click="give({ type: 'encounter.keep', who: one.id })"
      >
        Keep in the campaign
      </AppButton>
      <AppButton v-if="can.has('sell')" kind="primary" @click="dialog = 'sell'">Sell and split…</AppButton>
      <AppButton v-if="can.has('split')" kind="primary" @click="dialog = 'split'">
        Split {{ formatMoney(ship.plunder) }} of plunder…
      </AppButton>
      <AppButton v-if="can.has('repair')" :to="`/ships/${ship.id}/repair`">Repair</AppButton>
      <AppButton v-if="!isStranger" :to="`/ships/${ship.id}`">Open the ship</AppButton>
    </div>
    <PrizeDialog v-if="dialog === 'prize'" :one @close="dialog = undefined" />
    <SplitDialog v-if="dialog === 'split' && ship" :ship type="prize.split" @close="dialog = undefined" />
    <RescueDialog v-if="dialog === 'rescue' && ship" :one :ship @close="dialog = undefined" />
    <SellPrizeDialog v-if="dialog === 'sell' && ship" :one :ship @close="dialog = undefined" />
  </li>
</template>

<style scoped>
.tile {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  padding: var(--space-2) var(--space-4);
  border-left: 3px solid var(--side);
}

h2 {
  font-size: var(--text-book);
}

.drawing {
  flex: none;
  width: 104px;
}

.actions {
  justify-content: end;
  max-width: 320px;
}
</style>
