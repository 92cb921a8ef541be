<script setup lang="ts">
import { ref } from 'vue'
import type { Command } from '@shared/campaign/commands'
import CommandDialog from './CommandDialog.vue'
import TextField from './TextField.vue'

const props = defineProps<{ name: string; command: (name: string) => Command }>()
const typed = ref(props.name)
</script>

<template>
  <CommandDialog :title="`Rename ${name}`" action="Rename" :command="typed.trim() ? command(typed) : null">
    <TextField v-model="typed" label="Name" />
  </CommandDialog>
</template>
