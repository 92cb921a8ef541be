<script setup lang="ts">
import { Share2 } from '@lucide/vue'
import { computed, defineAsyncComponent, shallowRef } from 'vue'
import { active } from '@shared/basics/lookup'
import { counted } from '@shared/basics/text/words'
import type { Design } from '@shared/records/designs'
import { figuresOnly } from '@shared/ships/designs/designs'
import { useCampaign } from '../stores/campaign'
import { useShelf } from '../stores/shelf'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'

const ExportDialog = defineAsyncComponent(() => import('./ExportDialog.vue'))

const props = defineProps<{ picked: Design | undefined }>()
const campaign = useCampaign()
const shelf = useShelf()
const chosen = shallowRef<{ name: string; designs: Design[] } | null>(null)

const items = computed(() => {
  const all = [...active(campaign.state.designs).map(figuresOnly), ...shelf.elsewhere.map(({ design }) => design)]
  const choices = [
    { label: props.picked?.name, name: props.picked?.name ?? '', designs: props.picked ? [props.picked] : [] },
    { label: `All your designs (${counted(all.length, 'design')})`, name: 'your designs', designs: all },
  ]
  return choices
    .filter(({ designs }) => designs.length > 0)
    .map(({ label, ...choice }) => ({ label: `${label}…`, run: () => (chosen.value = choice) }))
})
</script>

<template>
  <ActionMenu label="Share" :items>
    <AppButton :icon="Share2" :disabled="items.length === 0">Share</AppButton>
  </ActionMenu>
  <ExportDialog v-if="chosen" :name="chosen.name" :subject="{ designs: chosen.designs }" @close="chosen = null" />
</template>
