<script setup lang="ts">
import { computed } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { previewOf } from '../stores/preview'
import CheckField from './CheckField.vue'

const props = defineProps<{ command: Command | null }>()
const insist = defineModel<boolean>({ required: true })

const isRefused = (insisting: boolean): boolean =>
  previewOf(props.command && ({ ...props.command, insist: insisting } as Command)).refusal !== undefined
const wouldHelp = computed(() => isRefused(false) && !isRefused(true))
</script>

<!-- Shown only when her capacity is all that stands in the way. -->
<template>
  <CheckField v-if="wouldHelp" v-model="insist" label="Overload her all the same" />
</template>
