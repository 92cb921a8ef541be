<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import { readFigure } from '@shared/basics/text/words'
import FormField, { type FieldProps } from './FormField.vue'

const props = defineProps<
  FieldProps & {
    placeholder?: string | number
    min?: number
    max?: number
    fractions?: boolean
    disabled?: boolean
    /** A typed 0 stands for the null model. */ keepsZero?: boolean
  }
>()
/** Null while the field is empty or at fault. */
const value = defineModel<number | null>({ required: true })
const text = ref('')
const input = useTemplateRef('input')

function read(typed: string): { number: number | null; fault?: string } {
  if (typed.trim() === '') return { number: null }
  const number = readFigure(/percent|%/i.test(props.label) ? typed.replace(/%\s*$/, '') : typed)
  if (number === null) return { number: null, fault: props.fractions ? 'Type a number, like 2.5.' : 'Type a number.' }
  if (!props.fractions && !Number.isInteger(number)) return { number: null, fault: 'Type a whole number.' }
  if (props.min !== undefined && number < props.min) return { number: null, fault: `At least ${props.min}.` }
  if (props.max !== undefined && number > props.max) return { number: null, fault: `At most ${props.max}.` }
  return { number }
}

const reading = computed(() => read(text.value))

function onInput(): void {
  value.value = reading.value.number
}

watch(
  value,
  (now) => {
    const typed = reading.value.number
    if (now !== typed && !(props.keepsZero && now === null && typed === 0)) text.value = now?.toString() ?? ''
  },
  { immediate: true },
)
// An invalid field blocks its form. Otherwise it would be treated as empty.
watchEffect(() => input.value?.setCustomValidity(reading.value.fault ?? ''))
</script>

<template>
  <FormField
    v-slot="field"
    :label
    :hide-label
    :hint
    :error="(/^[-+−.]$/.test(text) ? undefined : reading.fault) ?? error"
  >
    <input
      ref="input"
      v-model="text"
      v-bind="field"
      class="control figures"
      inputmode="decimal"
      autocomplete="off"
      :placeholder="placeholder?.toString()"
      :disabled
      @input="onInput"
      @focus="input?.select()"
    />
  </FormField>
</template>
