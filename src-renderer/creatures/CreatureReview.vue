<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import { namesake } from '@shared/basics/lookup'
import { bestiaryOf } from '@shared/fights/creatures/bestiary'
import type { FoundExtra } from '@shared/papers/interchange/found'
import type { CreatureStats } from '@shared/records/creatures'
import FindingsPanel from '../interchange/FindingsPanel.vue'
import SourcePanel from '../interchange/SourcePanel.vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import CreatureBlockView from './CreatureBlockView.vue'
import CreatureDialog from './CreatureDialog.vue'

const props = defineProps<{
  find: Extract<FoundExtra, { kind: 'creature' }>
  change: (stats: CreatureStats) => undefined
}>()
const campaign = useCampaign()
const isEditing = ref(false)
const isStandIn = computed(() =>
  Boolean(namesake(bestiaryOf(campaign.state, campaign.rules), props.find.creature.name)?.book),
)
</script>

<template>
  <div class="pane stack" role="group" :aria-label="`Review of ${find.creature.name}`" tabindex="0">
    <div class="row">
      <p class="grow faded">
        {{
          isStandIn
            ? 'It takes the place of the rulebook’s creature with this name. To keep both, rename it.'
            : 'It goes into the bestiary.'
        }}
      </p>
      <AppButton :icon="Pencil" @click="isEditing = true">Edit stats</AppButton>
    </div>
    <FindingsPanel v-if="find.findings.some(({ kind }) => kind !== 'read')" :find :edit="() => (isEditing = true)" />
    <CreatureBlockView :creature="find.creature" />
    <SourcePanel v-if="find.original" :original="find.original" :findings="find.findings" />
    <CreatureDialog
      v-if="isEditing"
      :title="`Edit ${find.creature.name}`"
      :start="find.creature"
      :save="change"
      @close="isEditing = false"
    />
  </div>
</template>
