<script setup lang="ts">
import { computed } from 'vue'
import type { Digest } from '@shared/records/digest'
import FoldedPart from '../ui/FoldedPart.vue'
import DigestView from './DigestView.vue'

const props = defineProps<{ digest: Digest }>()
const hasSecrets = computed(() => [...props.digest.events, ...props.digest.sums].some(({ isSecret }) => isSecret))
</script>

<!-- An enemy's affairs and the GM's prep are folded away, so that the rest can be read out or shown. -->
<template>
  <DigestView :digest whose="players" />
  <FoldedPart v-if="hasSecrets" title="For the GM only"><DigestView :digest whose="gm" /></FoldedPart>
</template>
