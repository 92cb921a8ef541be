<script setup lang="ts" generic="Value">
import { computed, h, ref, type VNode } from 'vue'
import FormField, { type FieldProps } from './FormField.vue'
import type { Option } from './options'

const props = defineProps<FieldProps & { options: readonly Option<Value>[]; disabled?: boolean }>()
const value = defineModel<Value>({ required: true })

const shown = computed(() => props.options.find((option) => option.value === value.value)?.label ?? '')

/** A list of hundreds of ships is filled in only when the GM comes to it. */
const FEW = 60
const isWanted = ref(false)
const listed = computed(() =>
  isWanted.value || props.options.length <= FEW
    ? props.options
    : props.options.filter((option) => option.value === value.value),
)

/** The select's own face, so that a long name is clipped. Vue's templates do not yet allow a button in a select. */
function SelectFace(): VNode {
  return h('button', { type: 'button', class: 'grow clipped' }, shown.value)
}
</script>

<template>
  <FormField v-slot="field" :label :hide-label :hint :error>
    <select
      v-model="value"
      v-bind="field"
      class="control"
      :disabled
      @focus="isWanted = true"
      @pointerenter="isWanted = true"
    >
      <SelectFace />
      <option v-for="option in listed" :key="String(option.value)" :value="option.value" :disabled="option.disabled">
        {{ option.label }}
      </option>
    </select>
  </FormField>
</template>
