<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { formatDay } from '@shared/calendar/calendar'
import { qualityNow } from '@shared/crew/quality'
import { figuresOf } from '@shared/ships/figures'
import { figure, signed } from '@shared/text/words'
import { outlookOf, paceOn } from '@shared/voyages/outlook'
import { lengthOf, milesMade, milesToGo } from '@shared/voyages/route'
import type { Voyage } from '@shared/voyages/schema'
import { companyOf, isOver, partingWords } from '@shared/voyages/voyages'
import { standstillWords } from '@shared/voyages/way'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import MeterBar from '../ui/MeterBar.vue'

const props = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()

const facts = computed(() => {
  const { state, rules } = campaign
  const { voyage } = props
  const miles = (value: number): string => figure(Math.round(value))
  if (isOver(state, voyage)) return { 'Days at sea': figure(voyage.days), 'Miles made': miles(milesMade(voyage)) }
  const { arrival } = outlookOf(state, voyage, rules)
  const due = arrival === null ? 'Never' : formatDay(state.calendar, state.day + arrival - voyage.days)
  return { 'Miles left': miles(milesToGo(voyage)), 'A day': miles(paceOn(state, voyage, rules)), Due: due }
})

const ships = computed(() =>
  props.voyage.members.map((member) => {
    const { state, rules } = campaign
    const { stage } = props.voyage
    const ship = state.ships[member.shipId]!
    const parting = stage === 'sailing' || (member.left?.at && stage !== 'planned') ? partingWords(state, member) : null
    const trouble = parting
      ? `She ${parting}.`
      : stage === 'arrived' || stage === 'ended'
        ? null
        : standstillWords(ship, rules, 'She')
    const holdsUp = stage === 'sailing' && !parting && trouble !== null && companyOf(state, props.voyage).length > 1
    return { holdsUp, ship, hull: figuresOf(ship, rules).parts[0]!, quality: qualityNow(ship, rules).score, trouble }
  }),
)
</script>

<template>
  <section class="standing paper" aria-label="How she stands">
    <dl>
      <div v-for="(value, label) in facts" :key="label">
        <dt class="eyebrow harm">{{ label }}</dt>
        <dd class="figures">{{ value }}</dd>
      </div>
    </dl>
    <div class="body stack">
      <MeterBar label="Miles made" kind="load" :value="milesMade(voyage)" :max="lengthOf(voyage)" />
      <div v-for="{ ship, hull, quality, trouble, holdsUp } in ships" :key="ship.id">
        <div class="row spread">
          <RouterLink class="clipped" :to="`/ships/${ship.id}`">{{ ship.name }}</RouterLink>
          <span class="small figures">
            <template v-if="hull.maxHp !== null">
              <span class="faded">Hull</span> <span :class="{ harm: hull.damage > 0 }">{{ figure(hull.hp!) }}</span> /
              {{ figure(hull.maxHp) }}
            </template>
            <span class="faded"> · Quality</span> {{ signed(quality) }}
          </span>
        </div>
        <div v-if="trouble" class="row spread">
          <p class="small harm">{{ trouble }}</p>
          <AppButton v-if="holdsUp" kind="quiet" @click="send({ type: 'voyage.leave', ship: ship.id })"
            >Leave her behind</AppButton
          >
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

dl {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-around;
  gap: var(--space-2);
  padding: var(--space-2);
  background: var(--wash);
  text-align: center;
}

dd {
  font-size: var(--text-book);
  font-weight: 600;
}

.body {
  max-height: 132px;
  overflow-y: auto;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
}

a {
  color: inherit;
  font-weight: 600;
  text-decoration: none;
}

a:hover {
  color: var(--accent);
}
</style>
