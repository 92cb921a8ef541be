<script setup lang="ts">
import type { Ship } from '@shared/records/ships'
import { roundsWords } from '@shared/ships/modifications/durations'
import type { ShipAction } from '@shared/ships/modifications/ship-actions'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'

const { ship, action } = defineProps<{ ship: Ship; action: ShipAction }>()

function toggle(): void {
  void send({ type: action.wait > 0 ? 'mod.recharge' : 'mod.use', ship: ship.id, action: action.id })
}
</script>

<template>
  <div class="recharge row" role="group" :aria-label="action.name">
    <p class="small grow">{{ action.wait > 0 ? `Used. Ready in ${roundsWords(action.wait)}.` : 'Ready.' }}</p>
    <AppButton @click="toggle">{{ action.wait > 0 ? 'Recharge now' : 'Mark as used' }}</AppButton>
  </div>
</template>

<style scoped>
.recharge {
  margin-top: var(--space-1);
}
</style>
