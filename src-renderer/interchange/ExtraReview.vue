<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { weight } from '@shared/basics/text/measures'
import { nameOfFind, type FoundExtra } from '@shared/papers/interchange/found'
import { ruleChanges } from '@shared/papers/interchange/share/rule-changes'
import { effectsWords } from '@shared/ships/modifications/effect-words'
import { useCampaign } from '../stores/campaign'
import PanelCard from '../ui/PanelCard.vue'
import FindingsPanel from './FindingsPanel.vue'
import RuleChanges from './RuleChanges.vue'

const props = defineProps<{ find: Exclude<FoundExtra, { kind: 'design' | 'pack' | 'creature' }> }>()
const campaign = useCampaign()

const changes = computed(() => (props.find.kind === 'rules' ? ruleChanges(campaign.state, props.find) : []))
const hint = computed(() => {
  const { find } = props
  if (find.kind === 'rules') return 'They apply from now on. Your own house rules on other numbers stay as they are.'
  return find.kind === 'item'
    ? `Goods · ${formatMoney(find.item.price)} · ${weight(find.item.lb)}`
    : `A modification · ${formatMoney(find.modification.price)}`
})
</script>

<template>
  <div class="extra-review stack" role="group" :aria-label="`Review of ${nameOfFind(find)}`" tabindex="0">
    <PanelCard :title="nameOfFind(find)" :hint>
      <template v-if="find.kind === 'modification'">
        <p><b>Effects.</b> {{ effectsWords(find.modification.effects) || 'None' }}.</p>
        <p class="book prose">{{ find.modification.text }}</p>
      </template>
      <p v-else-if="find.kind === 'item'" class="book prose">{{ find.item.text }}</p>
      <RuleChanges v-else-if="changes.length > 0" :changes />
      <p v-else class="faded">This campaign already uses these rules.</p>
    </PanelCard>
    <FindingsPanel v-if="find.findings.length > 0" :find />
  </div>
</template>

<style scoped>
.extra-review {
  overflow-y: auto;
}
</style>
