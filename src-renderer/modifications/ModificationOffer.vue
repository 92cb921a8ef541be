<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '@shared/basics/text/words'
import type { Ship } from '@shared/records/ships'
import { timeWords } from '@shared/ships/modifications/action-words'
import type { ListedModification } from '@shared/ships/modifications/catalogue'
import { summaryWords } from '@shared/ships/modifications/effect-words'
import { obstacleTo, timesTaken } from '@shared/ships/modifications/fitting'
import { portOf } from '@shared/ships/ports/ports'
import PortPrice from '../ports/PortPrice.vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'

/** `isExplained`: its group already says why it cannot be fitted. */
const props = defineProps<{ ship: Ship; modification: ListedModification; isExplained: boolean }>()
const emit = defineEmits<{ fit: [] }>()
const campaign = useCampaign()

const obstacle = computed(() => obstacleTo(props.ship, props.modification))
</script>

<template>
  <li class="offer row" :aria-label="modification.name">
    <div class="grow">
      <div class="name row wrap">
        <h3 :class="{ faded: obstacle }">{{ modification.name }}</h3>
        <span v-if="!modification.slot" class="small faded figures"
          >{{ timesTaken(ship, modification.id) }} of {{ modification.limit }}</span
        >
      </div>
      <p v-if="!obstacle || modification.slot" class="small" :class="{ faded: obstacle }">
        {{ summaryWords(modification) }}
      </p>
      <p v-if="obstacle && !isExplained" class="small faded">{{ obstacle }}</p>
    </div>
    <slot />
    <div class="terms">
      <b class="figures"
        >{{ modification.highestPrice ? 'from ' : ''
        }}<PortPrice :port="portOf(campaign.state, ship)" :listed="modification.price"
      /></b>
      <p v-if="modification.build" class="small faded figures">
        or {{ figure(modification.build.materials) }} material
      </p>
      <p v-else-if="modification.fittingTime" class="small faded figures">{{ timeWords(modification.fittingTime) }}</p>
    </div>
    <AppButton :disabled="obstacle !== null" @click="emit('fit')">Fit…</AppButton>
  </li>
</template>

<style scoped>
.offer {
  gap: var(--space-3);
  padding-block: var(--space-2);
  border-top: 1px solid var(--rule);
}

.name {
  align-items: baseline;
  row-gap: 0;
}

.terms {
  flex: none;
  text-align: right;
}
</style>
