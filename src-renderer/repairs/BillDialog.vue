<script setup lang="ts">
import { Printer } from '@lucide/vue'
import type { LogLine } from '@shared/records/log'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import BillTable from './BillTable.vue'

defineProps<{ line: LogLine }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog title="The bill" :description="line.summary" :width="580" @close="emit('close')" @submit="emit('close')">
    <BillTable :bill="line.papers!.bill!" />
    <template #actions>
      <AppButton :icon="Printer" :to="`/print?bill=${line.id}`">Print it</AppButton>
      <AppButton kind="primary" type="submit">Done</AppButton>
    </template>
  </AppDialog>
</template>
