<script setup lang="ts">
import { HeartPulse, Swords } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { StatPart } from '@shared/papers/stat-block/model'
import type { DamageType } from '@shared/records/designs'
import type { Ship } from '@shared/records/ships'
import { send } from '../stores/send'
import { isEstimate } from '../stores/preview'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import { useCommandForm } from '../ui/command-form'
import PanelCard from '../ui/PanelCard.vue'
import DamageFields from './DamageFields.vue'

const props = defineProps<{ ship: Ship; parts: StatPart[] }>()
const component = defineModel<string>('part', { required: true })
const amount = ref<number | null>(null)
const damageType = ref<DamageType>()
const bypassThreshold = ref(false)
const fields = useTemplateRef('fields')
const route = useRoute()

const threshold = computed(() => props.parts.find(({ id }) => id === component.value)?.threshold)
const blow = computed(() =>
  amount.value ? { ship: props.ship.id, component: component.value, amount: amount.value } : null,
)
const { outcome, refusal, canSubmit, submit } = useCommandForm(
  () =>
    blow.value && {
      type: 'ship.damage',
      ...blow.value,
      damageType: damageType.value,
      bypassThreshold: bypassThreshold.value,
    },
)

const focusAmount = (): void => fields.value?.$el.querySelector('input').focus({ preventScroll: true })

async function finish(sent: Promise<unknown>): Promise<void> {
  if (!(await sent)) return
  amount.value = null
  bypassThreshold.value = false
  focusAmount()
}

// A part picked on the drawing or in the stat block is about to be given a number.
watch(component, () => document.activeElement?.closest('select') || focusAmount())
onMounted(() => 'damage' in route.query && focusAmount())
</script>

<template>
  <PanelCard title="Damage and healing">
    <form class="stack" @submit.prevent="finish(submit())">
      <DamageFields
        ref="fields"
        v-model:component="component"
        v-model:amount="amount"
        v-model:damage-type="damageType"
        :parts
      />
      <div class="row">
        <div class="grow small">
          <CheckField v-if="threshold" v-model="bypassThreshold" :label="`Ignore threshold ${threshold}`" />
        </div>
        <AppButton :icon="HeartPulse" :disabled="!blow" @click="finish(send({ type: 'ship.heal', ...blow! }))"
          >Heal</AppButton
        >
        <AppButton kind="primary" type="submit" :icon="Swords" :disabled="!canSubmit">Hit</AppButton>
      </div>
      <p v-if="refusal || outcome" class="small" :class="refusal ? 'harm' : 'faded'">
        {{
          refusal ??
          `If hit${isEstimate(outcome) ? ' (an estimate, because dice will be rolled)' : ''}: ${outcome!.change.log[0]!.details.join(' ')}`
        }}
      </p>
    </form>
  </PanelCard>
</template>
