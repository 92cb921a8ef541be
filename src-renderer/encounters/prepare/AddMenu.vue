<script setup lang="ts">
import { Fish, Plus, Sailboat, Ship, UserRound } from '@lucide/vue'
import { ref } from 'vue'
import ActionMenu from '../../ui/ActionMenu.vue'
import AppButton from '../../ui/AppButton.vue'
import CombatantDialog from './CombatantDialog.vue'
import type { Kind } from './combatant-form'

defineProps<{ isSmall?: boolean }>()
const kind = ref<Kind>()

const items = [
  { label: 'A ship of the campaign…', icon: Ship, run: () => (kind.value = 'ship') },
  { label: 'A one-off ship…', icon: Sailboat, run: () => (kind.value = 'stranger') },
  { label: 'A sea monster…', icon: Fish, run: () => (kind.value = 'monster') },
  { label: 'A character…', icon: UserRound, run: () => (kind.value = 'character') },
]
</script>

<template>
  <ActionMenu label="Add" :items>
    <AppButton v-if="isSmall" kind="quiet" :icon="Plus" label="Add a ship or creature" />
    <AppButton v-else :icon="Plus">Add</AppButton>
  </ActionMenu>
  <CombatantDialog v-if="kind" :kind @close="kind = undefined" />
</template>
