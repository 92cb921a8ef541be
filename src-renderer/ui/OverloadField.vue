<script setup lang="ts">
import { computed } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { previewOf } from '../stores/preview'
import CheckField from './CheckField.vue'
import { useAmending } from './amending'

const props = defineProps<{ command: Command | null }>()
const overrule = defineModel<boolean>({ required: true })

const amending = useAmending()
const wouldHelp = computed(() => {
  const plain = props.command && { ...props.command, overrule: false }
  return previewOf(plain && amending ? amending.amendment(plain) : plain).canOverrule
})
</script>

<!-- Shown only when her capacity is all that stands in the way. -->
<template>
  <CheckField v-if="wouldHelp" v-model="overrule" label="Overload the ship anyway" />
</template>
