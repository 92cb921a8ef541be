<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import { contentsOf, isOlder, packLines } from '@shared/papers/interchange/share/pack-words'
import { packChanges } from '@shared/papers/interchange/share/rule-changes'
import type { Pack } from '@shared/records/packs'
import { useCampaign } from '../stores/campaign'
import NoticeBox from '../ui/NoticeBox.vue'
import PanelCard from '../ui/PanelCard.vue'
import TagChip from '../ui/TagChip.vue'
import RuleChanges from './RuleChanges.vue'

const TONES = { New: 'good', Changed: 'caution', Removed: 'harm', 'The same': 'plain' } as const

const props = defineProps<{ pack: Pack }>()
const campaign = useCampaign()
const old = computed(() => campaign.state.ruleChoices.packs.find(({ id }) => id === props.pack.id))
const lines = computed(() => packLines(props.pack, old.value))
const changes = computed(() => packChanges(campaign.state, props.pack))
</script>

<template>
  <div class="pack-review stack" role="group" :aria-label="`Review of ${pack.title}`" tabindex="0">
    <PanelCard :title="pack.title" :hint="[pack.credit, `Version ${pack.version}`].filter(Boolean).join(' · ')">
      <p v-if="pack.brings" class="book prose">{{ pack.brings }}</p>
      <NoticeBox v-if="old && isOlder(pack, old)" tone="caution">
        This file is older than your copy, version {{ old.version }}. Importing it replaces your copy.
      </NoticeBox>
      <p v-else-if="old">It replaces your copy, version {{ old.version }}. Your ships stay as they are.</p>
      <p v-else>It adds {{ contentsOf(pack) }}. You can turn it off later, on the Campaign screen.</p>
      <table v-if="lines.length > 0" class="table">
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Kind</th>
            <th v-if="old" scope="col">In this version</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ name, noun, change, details }, place) in lines" :key="place">
            <th scope="row">{{ name }}</th>
            <td class="faded">{{ capitalised(noun) }}</td>
            <td v-if="old">
              <TagChip :tone="TONES[change]">{{ change }}</TagChip>
              <p v-for="(detail, line) in details" :key="line" class="small">{{ detail }}</p>
            </td>
          </tr>
        </tbody>
      </table>
    </PanelCard>
    <PanelCard v-if="changes.length > 0" title="While it is on" hint="Your own house rules still come first.">
      <RuleChanges :changes />
    </PanelCard>
  </div>
</template>

<style scoped>
.pack-review {
  overflow-y: auto;
}
</style>
