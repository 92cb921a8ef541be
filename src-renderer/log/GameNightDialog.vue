<script setup lang="ts">
import { ref } from 'vue'
import CommandDialog from '../ui/CommandDialog.vue'
import TextField from '../ui/TextField.vue'

const title = ref('')
</script>

<template>
  <CommandDialog
    title="Mark game night"
    description="Do this after you enter the changes from a game. Before the next game, you can see what has changed since this mark."
    action="Add the mark"
    :command="{ type: 'game-night.mark', title: title.trim() || undefined }"
  >
    <TextField v-model="title" label="Title (optional)" placeholder="The fight off the Teeth" />
  </CommandDialog>
</template>
