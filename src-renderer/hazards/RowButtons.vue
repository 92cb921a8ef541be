<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import type { Command } from '@shared/campaign/commands'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'

defineProps<{ name: string; remove: Command }>()
const emit = defineEmits<{ edit: [] }>()
</script>

<template>
  <span class="row">
    <AppButton kind="quiet" :icon="Pencil" :label="`Edit ${name}`" @click="emit('edit')" />
    <AppButton kind="quiet" :icon="Trash2" :label="`Delete ${name}`" @click="send(remove)" />
  </span>
</template>
