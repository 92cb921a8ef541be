<script setup lang="ts">
import { computed } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { previewOf } from '../stores/preview'
import CheckField from './CheckField.vue'

const props = defineProps<{ command: Command | null }>()
const overrule = defineModel<boolean>({ required: true })

const wouldHelp = computed(() => previewOf(props.command && { ...props.command, overrule: false }).canOverrule)
</script>

<!-- Shown only when her capacity is all that stands in the way. -->
<template>
  <CheckField v-if="wouldHelp" v-model="overrule" label="Overload her all the same" />
</template>
