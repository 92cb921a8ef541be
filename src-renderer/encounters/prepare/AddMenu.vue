<script setup lang="ts">
import { Fish, PawPrint, Plus, Sailboat, Ship, UserRound } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import type { Command } from '@shared/campaign/commands'
import ActionMenu from '../../ui/ActionMenu.vue'
import AppButton from '../../ui/AppButton.vue'
import CommandDialog from '../../ui/CommandDialog.vue'
import CombatantDialog from './CombatantDialog.vue'
import CreatureLine from './CreatureLine.vue'
import type { Kind } from './combatant-form'

defineProps<{ isSmall?: boolean }>()
const kind = ref<Kind | 'creatures'>()
const command = shallowRef<Command | null>(null)

const items = [
  { label: 'A ship of the campaign…', icon: Ship, run: () => (kind.value = 'ship') },
  { label: 'A one-off ship…', icon: Sailboat, run: () => (kind.value = 'stranger') },
  { label: 'Creatures from the bestiary…', icon: PawPrint, run: () => (kind.value = 'creatures') },
  { label: 'A sea monster…', icon: Fish, run: () => (kind.value = 'monster') },
  { label: 'A character…', icon: UserRound, run: () => (kind.value = 'character') },
]
</script>

<template>
  <ActionMenu label="Add" :items>
    <AppButton v-if="isSmall" kind="quiet" :icon="Plus" label="Add a ship or creature" />
    <AppButton v-else :icon="Plus">Add</AppButton>
  </ActionMenu>
  <CommandDialog
    v-if="kind === 'creatures'"
    title="Creatures from the bestiary"
    action="Add"
    :width="620"
    :command
    @close="kind = undefined"
    ><CreatureLine @change="command = $event"
  /></CommandDialog>
  <CombatantDialog v-else-if="kind" :kind @close="kind = undefined" />
</template>
