<script setup lang="ts">
import { CircleQuestionMark } from '@lucide/vue'
import { inject } from 'vue'
import AppButton from '../ui/AppButton.vue'
import { OPEN_HELP } from './open-help'

const openHelp = inject(OPEN_HELP)!
</script>

<template>
  <AppButton kind="quiet" :icon="CircleQuestionMark" label="Help for this screen (F1)" @click="openHelp" />
</template>
