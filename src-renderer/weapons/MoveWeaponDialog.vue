<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { StatPart } from '@shared/papers/stat-block/model'
import type { Ship } from '@shared/records/ships'
import HoldBar from '../hold/HoldBar.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import OverloadField from '../ui/OverloadField.vue'
import OtherShipField from '../ui/OtherShipField.vue'

const { ship, weapon } = defineProps<{ ship: Ship; weapon: StatPart }>()
const to = ref<string>()
const overrule = ref(false)
const command = computed((): Command | null =>
  to.value ? { type: 'weapon.move', ship: ship.id, weapon: weapon.id, to: to.value, overrule: overrule.value } : null,
)
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`Move ${weapon.name}`"
    description="It keeps its damage and its modifications."
    action="Move it"
    :command
  >
    <OtherShipField v-model="to" :ship />
    <HoldBar v-if="outcome && to" :ship="outcome.state.ships[to]!" label="Load of that ship afterwards" />
    <OverloadField v-model="overrule" :command />
  </CommandDialog>
</template>
