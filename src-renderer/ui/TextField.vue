<script setup lang="ts">
import { useId } from 'vue'
import FormField, { type FieldProps } from './FormField.vue'

defineProps<
  FieldProps & { placeholder?: string; multiline?: boolean; suggestions?: readonly string[]; disabled?: boolean }
>()
const text = defineModel<string>({ required: true })
const listId = useId()
</script>

<template>
  <FormField v-slot="field" :label :hide-label :hint :error>
    <textarea v-if="multiline" v-model="text" v-bind="field" class="control" :placeholder :disabled />
    <input
      v-else
      v-model="text"
      v-bind="field"
      class="control"
      :placeholder
      :disabled
      :list="suggestions && listId"
      autocomplete="off"
    />
    <datalist v-if="suggestions" :id="listId">
      <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
  </FormField>
</template>
