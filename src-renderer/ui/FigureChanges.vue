<script setup lang="ts">
import { computed } from 'vue'
import type { Ship } from '@shared/records/ships'
import { differences } from '@shared/ships/ship/differences'
import { figuresOf } from '@shared/ships/ship/figures'
import { useCampaign } from '../stores/campaign'
import ChangeList from './ChangeList.vue'

const props = defineProps<{ ship: Ship; after: Ship }>()
const campaign = useCampaign()

const changes = computed(() =>
  differences(figuresOf(props.ship, campaign.rules), figuresOf(props.after, campaign.rules)),
)
</script>

<!-- A ship's figures before and after a command that has not been sent. -->
<template>
  <ChangeList :changes />
</template>
