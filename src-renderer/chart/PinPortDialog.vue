<script setup lang="ts">
import { ref } from 'vue'
import type { Port } from '@shared/records/ports'
import CommandDialog from '../ui/CommandDialog.vue'
import PointFields from './PointFields.vue'

const { port } = defineProps<{ port: Port }>()
const x = ref(port.at?.x ?? null)
const y = ref(port.at?.y ?? null)
</script>

<template>
  <CommandDialog
    :title="`Position of ${port.name}`"
    action="Pin the port"
    :command="x === null || y === null ? null : { type: 'port.pin', port: port.id, at: { x, y } }"
  >
    <PointFields v-model:x="x" v-model:y="y" />
  </CommandDialog>
</template>
