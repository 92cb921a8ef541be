<script setup lang="ts">
import { ref } from 'vue'
import type { Fleet } from '@shared/records/fleets'
import PortField from '../ports/PortField.vue'
import CommandDialog from '../ui/CommandDialog.vue'

defineProps<{ fleet: Fleet }>()
const port = ref<string | null>(null)
</script>

<template>
  <CommandDialog
    :title="`Move ${fleet.name}`"
    action="Move every ship"
    :command="{ type: 'fleet.move', fleet: fleet.id, port }"
  >
    <PortField v-model="port" />
  </CommandDialog>
</template>
