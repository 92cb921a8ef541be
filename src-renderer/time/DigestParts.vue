<script setup lang="ts">
import { computed } from 'vue'
import { playersDigest, secretDigest } from '@shared/papers/players/history'
import type { Digest } from '@shared/records/digest'
import { useCampaign } from '../stores/campaign'
import FoldedPart from '../ui/FoldedPart.vue'
import DigestView from './DigestView.vue'

const props = defineProps<{ digest: Digest; lineId?: number }>()
const campaign = useCampaign()
const secret = computed(() => secretDigest(campaign.state, props.digest, props.lineId))
const theirs = computed(() => playersDigest(campaign.state, props.digest, props.lineId))
</script>

<!-- Secrets and the GM's prep are folded away, so that the rest can be read out or shown. -->
<template>
  <DigestView :part="theirs" />
  <FoldedPart v-if="secret.events.length + secret.sums.length > 0" title="For the GM only">
    <DigestView :part="secret" />
  </FoldedPart>
</template>
