<script setup lang="ts">
import { computed, ref } from 'vue'
import { isBeaten } from '@shared/encounters/aftermath/prizes'
import { fateOf, holdWords, lossesOf, lossWords, repairCost } from '@shared/encounters/aftermath/reckoning'
import { nameOf, shipOf } from '@shared/encounters/fight'
import type { Combatant } from '@shared/encounters/schema'
import { absence, isOurs } from '@shared/encounters/standing'
import { formatMoney } from '@shared/money/money'
import { statBlock } from '@shared/stat-block/stat-block'
import { capitalised } from '@shared/text/words'
import AppButton from '../../ui/AppButton.vue'
import ShipDrawing from '../../ui/ShipDrawing.vue'
import TagChip from '../../ui/TagChip.vue'
import { SIDE_COLOURS } from '../sides'
import { useFight } from '../use-fight'
import PrizeDialog from './PrizeDialog.vue'
import SellPrizeDialog from './SellPrizeDialog.vue'

const props = defineProps<{ one: Combatant }>()
const { fight, give } = useFight()
const dialog = ref<'prize' | 'sell'>()

const name = computed(() => nameOf(fight.value, props.one))
const ship = computed(() => shipOf(fight.value, props.one))
const isStranger = computed(() => props.one.body.kind === 'stranger')
const isHere = computed(() => ship.value !== null && !absence(fight.value, props.one))
const beaten = computed(() => isBeaten(fight.value, props.one))
const bill = computed(() =>
  ship.value && !isStranger.value && isHere.value
    ? repairCost(lossesOf(props.one, ship.value).hp, fight.value.rules)
    : 0,
)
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
        <h3 class="clipped">{{ name }}</h3>
        <TagChip :tone="one.captorId ? 'good' : fate === 'afloat' ? 'plain' : 'caution'">{{
          capitalised(fate)
        }}</TagChip>
      </div>
      <p>
        {{ capitalised(lossWords(fight, one)) }}.<template v-if="bill > 0">
          About {{ formatMoney(bill) }} to mend.</template
        >
      </p>
      <p v-if="isStranger && isHere" class="small faded">{{ holdWords(one) }}</p>
    </div>
    <div v-if="ship && !ship.archived" class="row wrap actions">
      <template v-if="isHere && !isOurs(one)">
        <AppButton :kind="beaten ? 'primary' : 'plain'" @click="dialog = 'prize'">Take as a prize…</AppButton>
        <AppButton v-if="isStranger && beaten" @click="give({ type: 'encounter.plunder', who: one.id })"
          >Plunder</AppButton
        >
      </template>
      <AppButton
        v-if="isStranger && (isHere || one.exit)"
        title="She becomes a ship of the campaign, to be met again"
        @click="give({ type: 'encounter.keep', who: one.id })"
        >Keep her</AppButton
      >
      <AppButton v-if="one.captorId && isHere" kind="primary" @click="dialog = 'sell'">Sell and split…</AppButton>
      <AppButton v-if="bill > 0 && isOurs(one)" :to="`/ships/${ship.id}/repair`">Repair</AppButton>
      <AppButton v-if="!isStranger" :to="`/ships/${ship.id}`">Her page</AppButton>
    </div>
    <PrizeDialog v-if="dialog === 'prize'" :one @close="dialog = undefined" />
    <SellPrizeDialog v-if="dialog === 'sell' && ship" :one :ship @close="dialog = undefined" />
  </li>
</template>

<style scoped>
.tile {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  padding: var(--space-3) var(--space-4);
  border-left: 3px solid var(--side);
}

.drawing {
  flex: none;
  width: 128px;
}

.actions {
  justify-content: end;
  max-width: 280px;
}
</style>
