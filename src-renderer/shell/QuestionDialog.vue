<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { Asked } from '@shared/campaign/decide'
import { askDicePreference } from '../stores/preferences'
import type { Reply } from '../stores/questions'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'

const props = defineProps<{ asked: Asked }>()
const emit = defineEmits<{ reply: [reply: Reply] }>()
const question = computed(() => props.asked.question)
const shown = ref<number | null>(null)
/** Each question gets a new field, so that nothing typed for the last one is left in it. */
const asking = ref(0)
const askDice = askDicePreference()
const body = useTemplateRef('body')

const hint = computed(() => {
  if (question.value.kind !== 'roll') return undefined
  const { edge, lowest, highest } = question.value
  const which = edge
    ? `Roll twice and type the ${edge === 'advantage' ? 'higher' : 'lower'}`
    : 'Type what the dice show'
  return `${which}, from ${lowest} to ${highest}, before any modifier.`
})

const numbers = computed(() => {
  if (question.value.kind !== 'choice' || !question.value.numberLabel) return undefined
  const all = question.value.options.map(({ id }) => Number(id))
  return { label: question.value.numberLabel, min: Math.min(...all), max: Math.max(...all) }
})

watch(question, async () => {
  shown.value = null
  asking.value++
  await nextTick()
  body.value?.querySelector<HTMLElement>('input, button')?.focus()
})

function submit(): void {
  if (numbers.value && shown.value !== null) emit('reply', { kind: 'choice', option: String(shown.value) })
  if (question.value.kind !== 'roll') return
  emit(
    'reply',
    askDice.value || shown.value !== null ? { kind: 'roll', shown: shown.value } : { kind: 'roll-the-rest' },
  )
}
</script>

<template>
  <AppDialog
    :title="
      question.kind === 'roll' ? `Roll ${question.dice}${question.edge ? ` with ${question.edge}` : ''}` : 'Your choice'
    "
    :description="question.kind === 'roll' ? question.purpose : question.text"
    :width="500"
    @submit="submit"
    @close="emit('reply', { kind: 'cancel' })"
  >
    <div ref="body" class="stack">
      <template v-if="question.kind === 'roll'">
        <NumberField
          :key="asking"
          v-model="shown"
          label="The dice show"
          :hint
          :min="question.lowest"
          :max="question.highest"
          placeholder="Leave empty to let Harbormaster roll"
        />
        <CheckField v-model="askDice" label="Ask for real dice at each roll" />
      </template>
      <NumberField v-else-if="numbers" :key="asking" v-model="shown" v-bind="numbers" />
      <template v-else>
        <AppButton
          v-for="(option, place) in question.options"
          :key="option.id"
          :kind="place === 0 ? 'primary' : 'plain'"
          @click="emit('reply', { kind: 'choice', option: option.id })"
        >
          {{ option.label }}
        </AppButton>
      </template>
    </div>
    <NoticeBox v-if="asked.soFar.length > 0" class="stack tight small">
      <p class="eyebrow">So far</p>
      <p v-for="(line, place) in asked.soFar" :key="place">{{ line }}</p>
    </NoticeBox>
    <template #actions>
      <AppButton @click="emit('reply', { kind: 'cancel' })">Cancel</AppButton>
      <template v-if="question.kind === 'roll'">
        <AppButton @click="emit('reply', { kind: 'roll-the-rest' })">Roll all the rest</AppButton>
        <AppButton kind="primary" type="submit" :icon="Dices">{{
          shown === null ? 'Roll for me' : `Use ${shown}`
        }}</AppButton>
      </template>
      <AppButton v-else-if="numbers" kind="primary" type="submit" :disabled="shown === null">Continue</AppButton>
    </template>
  </AppDialog>
</template>
