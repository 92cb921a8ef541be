<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { figure, signed } from '@shared/basics/text/words'
import type { Voyage } from '@shared/records/voyages'
import { lengthOf, milesMade } from '@shared/sea/voyages/route'
import { factsOf, rollCallOf } from '@shared/sea/voyages/standing'
import { qualityNow, qualityWhy } from '@shared/ships/crew/quality'
import { figuresOf } from '@shared/ships/ship/figures'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import MeterBar from '../ui/MeterBar.vue'

const props = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()

const facts = computed(() => factsOf(campaign.state, props.voyage, campaign.rules))
const ships = computed(() =>
  rollCallOf(campaign.state, props.voyage, campaign.rules).map((sailor) => ({
    ...sailor,
    hull: figuresOf(sailor.ship, campaign.rules).parts[0]!,
  })),
)
</script>

<template>
  <section class="standing paper" aria-label="Progress">
    <dl class="facts">
      <div v-for="{ label, value, why } in facts" :key="label">
        <dt class="eyebrow">{{ label }}</dt>
        <dd class="figures">
          <ExplainedFigure :why>{{ value }}</ExplainedFigure>
        </dd>
      </div>
    </dl>
    <div class="body stack">
      <MeterBar label="Miles sailed" kind="load" :value="milesMade(voyage)" :max="lengthOf(voyage)" />
      <div v-for="{ ship, hull, trouble, holdsUp } in ships" :key="ship.id">
        <div class="row spread">
          <RouterLink class="quiet-link clipped" :to="`/ships/${ship.id}`"
            ><b>{{ ship.name }}</b></RouterLink
          >
          <span class="small figures">
            <template v-if="hull.maxHp !== null">
              <span class="faded">Hull</span> <span :class="{ harm: hull.damage > 0 }">{{ figure(hull.hp!) }}</span> /
              {{ figure(hull.maxHp) }}
            </template>
            <span class="faded"> · Quality </span>
            <ExplainedFigure :why="qualityWhy(ship, campaign.rules)">{{
              signed(qualityNow(ship, campaign.rules).score)
            }}</ExplainedFigure>
          </span>
        </div>
        <div v-if="trouble" class="row spread">
          <p class="small harm">{{ trouble }}</p>
          <AppButton v-if="holdsUp" @click="send({ type: 'voyage.leave', ship: ship.id })">Leave her behind</AppButton>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.standing {
  flex: none;
  overflow: clip;
}

.body > * {
  flex: none;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-around;
  padding-block: var(--space-2);
}

.body {
  max-height: var(--roll-call-height, none);
  overflow-y: auto;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
}
</style>
