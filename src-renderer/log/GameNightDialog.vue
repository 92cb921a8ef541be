<script setup lang="ts">
import { ref } from 'vue'
import CommandDialog from '../ui/CommandDialog.vue'
import TextField from '../ui/TextField.vue'

const title = ref('')
</script>

<template>
  <CommandDialog
    title="Mark game night"
    description="Do it when the night's changes are in. The ships are remembered as they stand, so that you can see what has changed by the next game."
    action="Mark it"
    :command="{ type: 'game-night.mark', title: title.trim() || undefined }"
  >
    <TextField v-model="title" label="Title, if you like" placeholder="The fight off the Teeth" />
  </CommandDialog>
</template>
