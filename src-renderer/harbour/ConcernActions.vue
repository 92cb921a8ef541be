<script setup lang="ts">
import type { Concern } from '@shared/campaign/attention/concern'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'

defineProps<{ actions: Concern['actions'] }>()
</script>

<template>
  <AppButton v-for="{ label, command } in actions" :key="label" @click="send(command)">{{ label }}</AppButton>
</template>
