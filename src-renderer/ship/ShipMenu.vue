<script setup lang="ts">
import {
  Copy,
  DraftingCompass,
  MapPin,
  Megaphone,
  Mountain,
  Pencil,
  PencilLine,
  Printer,
  Sailboat,
  ScrollText,
  Share2,
  Tag,
  Trash2,
} from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Ship } from '@shared/records/ships'
import { send } from '../stores/send'
import ActionMenu from '../ui/ActionMenu.vue'
import { useDialog } from '../ui/links'

const MoveShipDialog = defineAsyncComponent(() => import('./MoveShipDialog.vue'))
const TallyDialog = defineAsyncComponent(() => import('./TallyDialog.vue'))
const ExportDialog = defineAsyncComponent(() => import('../interchange/ExportDialog.vue'))
const CollisionDialog = defineAsyncComponent(() => import('../encounters/CollisionDialog.vue'))
const OfficerActionDialog = defineAsyncComponent(() => import('../encounters/OfficerActionDialog.vue'))
const NameDialog = defineAsyncComponent(() => import('../ui/NameDialog.vue'))

const props = defineProps<{ ship: Ship }>()
const router = useRouter()
const DIALOGS = ['move', 'tally', 'name', 'collision', 'officers', 'export'] as const
// In the Harbour every tile has this menu, and none answers a link.
const dialog = useRoute().params.shipId ? useDialog(...DIALOGS) : ref<(typeof DIALOGS)[number] | null>(null)

async function remove(): Promise<void> {
  if (await send({ type: 'ship.delete', ship: props.ship.id })) await router.push('/harbour')
}

const items = [
  { label: 'Print the card', icon: Printer, run: () => router.push(`/print?ship=${props.ship.id}`) },
  { label: 'Print the sheet', icon: Printer, run: () => router.push(`/print?sheet=${props.ship.id}`) },
  { label: 'After the game…', icon: PencilLine, run: () => (dialog.value = 'tally') },
  { label: 'Plan a voyage…', icon: Sailboat, run: () => router.push(`/voyages?plan=${props.ship.id}`) },
  { label: 'Move to a port or fleet…', icon: MapPin, run: () => (dialog.value = 'move') },
  { label: 'Show in the Log', icon: ScrollText, run: () => router.push(`/log?ship=${props.ship.id}`) },
  { label: 'Crash, ram or run aground…', icon: Mountain, run: () => (dialog.value = 'collision') },
  { label: 'Officer actions and rests…', icon: Megaphone, run: () => (dialog.value = 'officers') },
  { label: 'Rename…', icon: Pencil, run: () => (dialog.value = 'name') },
  { label: 'Edit stats', icon: DraftingCompass, run: () => router.push(`/ships/${props.ship.id}/figures`) },
  { label: 'Make a design from this ship', icon: Copy, run: () => router.push(`/designs/edit?copy=${props.ship.id}`) },
  { label: 'Sell, lose or capture', icon: Tag, run: () => router.push(`/ships/${props.ship.id}/ownership`) },
  { label: 'Share or export…', icon: Share2, run: () => (dialog.value = 'export') },
  { label: 'Delete', icon: Trash2, run: remove },
]
</script>

<template>
  <ActionMenu :label="`More for ${ship.name}`" :items />
  <MoveShipDialog v-if="dialog === 'move'" :ship @close="dialog = null" />
  <TallyDialog v-if="dialog === 'tally'" :ship @close="dialog = null" />
  <ExportDialog v-if="dialog === 'export'" :name="ship.name" :subject="{ ship: ship.id }" @close="dialog = null" />
  <CollisionDialog v-if="dialog === 'collision'" :ship @close="dialog = null" />
  <OfficerActionDialog v-if="dialog === 'officers'" :ship @close="dialog = null" />
  <NameDialog
    v-if="dialog === 'name'"
    :name="ship.name"
    :command="(name) => ({ type: 'ship.rename', ship: ship.id, name })"
    @close="dialog = null"
  />
</template>
