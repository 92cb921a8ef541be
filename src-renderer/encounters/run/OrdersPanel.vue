<script setup lang="ts">
import { Crosshair, Telescope } from '@lucide/vue'
import { computed, ref } from 'vue'
import { creatureOf, nameOf, shipOf, vesselOf } from '@shared/fights/encounters/fight'
import { targetsOf } from '@shared/fights/encounters/targets'
import { rangeWords } from '@shared/fights/encounters/words'
import type { Combatant } from '@shared/records/encounters'
import ModificationOrders from '../../modifications/ModificationOrders.vue'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../use-fight'
import ActorHeading from './ActorHeading.vue'
import AttackOrders from './AttackOrders.vue'
import CloseOrders from './CloseOrders.vue'
import GunOrders from './GunOrders.vue'
import HarmOrders from './HarmOrders.vue'
import HelmOrders from './HelmOrders.vue'
import OfficerOrders from './OfficerOrders.vue'
import OrderButton from './OrderButton.vue'
import WatchOrders from './WatchOrders.vue'

const props = defineProps<{ actor: Combatant; target: Combatant | undefined }>()
const emit = defineEmits<{ aim: [id: string] }>()
const { fight } = useFight()

/** A character gives orders to the ship that they stand on. */
const one = computed(() => vesselOf(fight.value, props.actor))
const ship = computed(() => shipOf(fight.value, one.value))
const creature = computed(() => creatureOf(props.actor))

const pages = computed(() => {
  if (ship.value) return ['Helm', 'Guns', 'Board', 'Officers', 'Watch', 'Damage']
  return creature.value?.kind === 'monster'
    ? ['Move', 'Attack', 'Watch', 'Damage']
    : creature.value
      ? ['Attack', 'Damage']
      : []
})
const picked = ref<string>()
const usual = computed(() =>
  fight.value.encounter.stage === 'sighting' ? 'Watch' : ship.value && creature.value ? 'Officers' : undefined,
)
const page = computed(
  () =>
    pages.value.find((name) => name === picked.value) ??
    pages.value.find((name) => name === usual.value) ??
    pages.value[0],
)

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
    <div v-if="target && pages.length > 0 && !actor.isWaiting" class="row">
      <Crosshair :size="16" class="faded" aria-hidden="true" />
      <SelectField
        class="grow"
        :model-value="target.id"
        label="Target"
        hide-label
        :options="targets"
        @update:model-value="emit('aim', $event)"
      />
      <p class="small figures">{{ rangeWords(fight, one, target) }}</p>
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
      <HarmOrders v-else-if="page === 'Damage'" :one="actor" :target />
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
