<script setup lang="ts">
import { computed } from 'vue'
import { match } from '@shared/basics/lookup'
import { useHolders } from '../ledger/holders'
import TextField from '../ui/TextField.vue'

defineProps<{ label: string; placeholder?: string; disabled?: boolean }>()
const name = defineModel<string>({ required: true })
const holders = useHolders()
const suggestions = computed(() => [...holders.value.map((holder) => holder.name), 'the crew'])
const hint = computed(() =>
  name.value.trim() && !match(holders.value, name.value) ? 'Not a ship or an owner in this campaign.' : undefined,
)
</script>

<!-- A ship, an owner, or anyone else by name. -->
<template>
  <TextField
    v-model="name"
    :label
    :placeholder="placeholder ?? 'A ship, an owner, anyone'"
    :suggestions
    :hint
    :disabled
  />
</template>
