<script setup lang="ts">
import { computed } from 'vue'
import { signedMoney } from '@shared/basics/money/money'
import { capitalised } from '@shared/basics/text/words'
import { isCancelled } from '@shared/campaign/corrections/mistake'
import type { Entry } from '@shared/records/ledger'
import type { LedgerLine } from '@shared/ships/ledger/view'
import { useCampaign } from '../stores/campaign'
import MoneyAmount from '../ui/MoneyAmount.vue'
import TagChip from '../ui/TagChip.vue'

const props = defineProps<{ line: LedgerLine; namesAccount: boolean }>()
const emit = defineEmits<{ open: [entry: Entry] }>()
const campaign = useCampaign()

const heading = computed(() => {
  const { other, entry } = props.line
  return [other, entry.memo].filter(Boolean).join(': ') || capitalised(entry.category)
})
const small = computed(() => {
  const { account, ship, entry } = props.line
  return [props.namesAccount && account, ship && `for ${ship}`, entry.category].filter(Boolean).join(' · ')
})
const isCorrected = computed(() => isCancelled(campaign.state, props.line.entry))
</script>

<template>
  <button type="button" @click="emit('open', line.entry)">
    <span class="small faded clipped" :title="line.date">{{ line.date }}</span>
    <span class="row">
      <span class="grow">
        <span class="text clipped" :class="{ struck: isCorrected }">{{ heading }}</span>
        <span class="text small faded clipped">{{ small }}</span>
      </span>
      <TagChip v-if="line.entry.reverses">Reversal</TagChip>
      <TagChip v-else-if="isCorrected">Corrected</TagChip>
    </span>
    <b class="figures" :class="{ gain: line.amount > 0 }">{{ signedMoney(line.amount) }}</b>
    <MoneyAmount v-if="line.balance !== null" :amount="line.balance" />
    <span v-else class="small faded">In another chest</span>
  </button>
</template>

<style scoped>
.text {
  display: block;
  line-height: 1.35;
}

.struck {
  color: var(--faded);
  text-decoration: line-through;
}

.gain {
  color: var(--good);
}
</style>
