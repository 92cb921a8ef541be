<script setup lang="ts">
import { Crosshair, Telescope } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { feet } from '@shared/basics/text/measures'
import { counterOf, feetBetween, type Decks } from '@shared/fights/boarding/places'
import { creatureOf, everyone, nameOf, shipOf, vesselOf } from '@shared/fights/encounters/fight'
import { isFriend } from '@shared/fights/encounters/standing'
import { targetsOf } from '@shared/fights/encounters/targets'
import { rangeWords } from '@shared/fights/encounters/words'
import type { Combatant } from '@shared/records/encounters'
import ModificationOrders from '../../modifications/ModificationOrders.vue'
import SegmentedField from '../../ui/SegmentedField.vue'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../use-fight'
import ActorHeading from './ActorHeading.vue'
import AttackOrders from './AttackOrders.vue'
import CloseOrders from './CloseOrders.vue'
import CreatureOrders from './CreatureOrders.vue'
import GunOrders from './GunOrders.vue'
import HarmOrders from './HarmOrders.vue'
import HelmOrders from './HelmOrders.vue'
import OfficerOrders from './OfficerOrders.vue'
import OrderButton from './OrderButton.vue'
import WatchOrders from './WatchOrders.vue'

const props = defineProps<{ actor: Combatant; target: Combatant | undefined; decks: Decks | undefined }>()
/** The creatures that damage, healing and conditions go to. */
const chosen = defineModel<string[]>({ required: true })
const emit = defineEmits<{ aim: [id: string] }>()
const { fight } = useFight()

/** A character gives orders to the ship that they stand on, if she is on their side. A creature of the bestiary gives none. */
const one = computed(() => vesselOf(fight.value, props.actor))
const creature = computed(() => creatureOf(props.actor))
const ship = computed(() =>
  creature.value?.species || !isFriend(props.actor, one.value) ? null : shipOf(fight.value, one.value),
)

const pages = computed(() => {
  if (ship.value) return ['Helm', 'Guns', 'Board', 'Officers', 'Watch', 'Damage']
  return creature.value?.kind === 'monster'
    ? ['Move', 'Attack', 'Watch', 'Damage']
    : creature.value
      ? ['Attack', 'Damage']
      : []
})
const picked = ref<string>()
const usual = computed(() => {
  if (fight.value.encounter.stage === 'sighting') return 'Watch'
  if (props.decks && creature.value) return ship.value || creature.value.attacks.length === 0 ? 'Damage' : 'Attack'
  return ship.value && creature.value ? 'Officers' : undefined
})
const page = computed(
  () =>
    pages.value.find((name) => name === picked.value) ??
    pages.value.find((name) => name === usual.value) ??
    pages.value[0],
)

const hasCreatures = computed(() => everyone(fight.value).some(creatureOf))
const hitsCreatures = ref(false)
watch(
  () => props.decks !== undefined || (props.target !== undefined && creatureOf(props.target) !== null),
  (isLikely) => (hitsCreatures.value = isLikely),
  { immediate: true },
)
watch(
  () => chosen.value.length,
  (count) => {
    if (count > 0) hitsCreatures.value = true
    if (count > 1 && page.value !== 'Damage') picked.value = 'Damage'
  },
)
// On deck, each creature's turn starts on the page that it needs.
watch(
  () => props.actor.id,
  () => props.decks && creature.value && (picked.value = undefined),
)

const distance = computed(() => {
  const [from, to] = [props.actor, props.target!].map((some) => props.decks && counterOf(props.decks, some))
  return from && to ? feet(feetBetween(props.decks!, from, to)) : rangeWords(fight.value, one.value, props.target!)
})
const isOnCreatures = computed(() => page.value === 'Damage' && hasCreatures.value && hitsCreatures.value)

const targets = computed<{ value: string; label: string }[]>((last) => {
  const next = targetsOf(fight.value, props.actor).map((other) => ({
    value: other.id,
    label: nameOf(fight.value, other),
  }))
  return last && JSON.stringify(last) === JSON.stringify(next) ? last : next
})
</script>

<template>
  <div class="head stack tight">
    <ActorHeading :one="actor" />
    <div v-if="target && pages.length > 0 && !actor.isWaiting && !isOnCreatures" class="row">
      <Crosshair :size="16" class="faded" aria-hidden="true" />
      <SelectField
        class="grow"
        :model-value="target.id"
        label="Target"
        hide-label
        :options="targets"
        @update:model-value="emit('aim', $event)"
      />
      <p class="small figures">{{ distance }}</p>
    </div>
  </div>
  <div v-if="actor.isWaiting" class="orders stack">
    <OrderButton
      :order="{ type: 'fight.arrive', who: actor.id }"
      label="Make it appear now"
      kind="primary"
      :icon="Telescope"
      hint="In poor visibility, the lookouts may miss it."
    />
  </div>
  <template v-else>
    <div class="pages" role="group" aria-label="Orders">
      <button v-for="name in pages" :key="name" type="button" :aria-pressed="name === page" @click="picked = name">
        {{ name }}
      </button>
    </div>
    <div :key="actor.id" class="orders stack">
      <HelmOrders v-if="page === 'Helm' || page === 'Move'" :one :target />
      <CloseOrders v-else-if="page === 'Board'" :one :target />
      <OfficerOrders
        v-else-if="page === 'Officers'"
        :one
        :ship="ship!"
        :target
        :person-id="creature?.personId ?? null"
      />
      <WatchOrders v-else-if="page === 'Watch'" :one :actor-id="actor.id" :target />
      <template v-else-if="page === 'Damage'">
        <SegmentedField
          v-if="hasCreatures && (!isOnCreatures || chosen.length < 2)"
          v-model="hitsCreatures"
          label="Damage to"
          hide-label
          :options="[
            { value: true, label: 'Creatures' },
            { value: false, label: 'Ships' },
          ]"
        />
        <CreatureOrders v-if="isOnCreatures" v-model="chosen" />
        <HarmOrders v-else :one="actor" :target />
      </template>
      <template v-else-if="page && target">
        <ModificationOrders v-if="ship" :one :ship :target />
        <GunOrders v-if="ship" :one :ship :target />
        <p v-if="ship && creature" class="eyebrow">{{ creature.name }}'s own attack</p>
        <AttackOrders v-if="creature" :one="actor" :target />
      </template>
      <p v-else-if="page" class="faded">There is nobody to attack.</p>
    </div>
  </template>
</template>

<style scoped>
.head {
  padding: var(--space-3) var(--space-3) var(--space-1);
}

.pages {
  display: flex;
  justify-content: space-between;
  padding-inline: var(--space-3);
  border-bottom: 1px solid var(--rule);
}

.pages button {
  flex: auto;
  margin-bottom: -1px;
  padding-block: var(--space-2) 6px;
  border-bottom: 2px solid transparent;
  color: var(--faded);
  font-size: var(--text-s);
  font-weight: 500;
  text-align: center;
}

.pages [aria-pressed='true'] {
  border-color: var(--accent);
  color: var(--ink);
}

.orders {
  position: relative;
  flex: 1;
  gap: var(--space-2);
  min-height: 0;
  padding: var(--space-3);
  overflow-y: auto;
  --field-width: 80px;
}

.orders :deep(.pair) {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: var(--space-2);
}

.orders :deep(.pair > .check) {
  align-self: center;
}

.orders > :deep(*) {
  flex: none;
}
</style>
