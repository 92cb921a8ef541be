<script setup lang="ts">
import { computed } from 'vue'
import type { Voyage } from '@shared/records/voyages'
import { isKnownName, namesMet } from '@shared/sea/voyages/known-names'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import CheckField from '../ui/CheckField.vue'
import NoticeBox from '../ui/NoticeBox.vue'

const props = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
const names = computed(() => namesMet(props.voyage))
</script>

<template>
  <NoticeBox v-if="names.length > 0" class="stack tight" role="group" aria-label="Names that the players know">
    <p class="small faded">The handout also hides these names. Tick the ones that the players know.</p>
    <div class="names row wrap">
      <CheckField
        v-for="name in names"
        :key="name"
        :label="name"
        :model-value="isKnownName(campaign.state, name)"
        @update:model-value="send({ type: 'name.reveal', name, known: $event })"
      />
    </div>
  </NoticeBox>
</template>

<style scoped>
.names {
  gap: var(--space-1) var(--space-5);
}
</style>
