<script setup lang="ts">
import { computed } from 'vue'
import { figure, signed } from '@shared/basics/text/words'
import type { Ship } from '@shared/records/ships'
import { qualityNow } from '@shared/ships/crew/quality'
import { figuresOf } from '@shared/ships/ship/figures'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import type { PencilForm } from './pencil-form'

const props = defineProps<{ ship: Ship }>()
const form = defineModel<PencilForm>({ required: true })
const campaign = useCampaign()

const limits = computed(() => campaign.rules.crew)
const figures = computed(() => figuresOf(props.ship, campaign.rules))
const parts = computed(() => figures.value.parts.filter((part) => part.maxHp !== null && !part.sharesHull))
</script>

<!-- In the card's order. Each field shows the figure that it will keep if it is left empty. -->
<template>
  <div class="crew fields">
    <NumberField v-model="form.crew" label="Crew" :min="0" :placeholder="figures.manning.aboard" />
    <NumberField
      v-model="form.quality"
      label="Quality"
      :min="limits.quality.lowest"
      :max="limits.quality.highest"
      :placeholder="signed(qualityNow(ship, campaign.rules).score)"
    />
    <NumberField
      v-model="form.morale"
      label="Morale"
      :min="limits.morale.lowest"
      :max="limits.morale.highest"
      :placeholder="signed(ship.crew.morale)"
    />
  </div>
  <div class="parts">
    <template v-for="part in parts" :key="part.id">
      <h3>{{ part.name }}</h3>
      <NumberField
        :model-value="form.hp[part.name] ?? null"
        :label="`${part.name} HP now`"
        hide-label
        :min="0"
        :max="part.maxHp!"
        :placeholder="figure(part.hp!)"
        @update:model-value="form.hp[part.name] = $event"
      />
      <span class="faded figures">of {{ figure(part.maxHp!) }} HP</span>
    </template>
  </div>
</template>

<style scoped>
.crew {
  --field-width: 80px;
}

.parts {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 110px auto;
  align-items: baseline;
  gap: var(--space-1) var(--space-3);
}
</style>
