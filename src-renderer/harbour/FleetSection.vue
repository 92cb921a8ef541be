<script setup lang="ts">
import { Hammer, MapPin, Pencil, Plus, Printer, Share2, Trash2 } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { useRouter } from 'vue-router'
import { capitalised, counted } from '@shared/basics/text/words'
import type { Fleet } from '@shared/records/fleets'
import type { Ship } from '@shared/records/ships'
import { send } from '../stores/send'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import TagChip from '../ui/TagChip.vue'
import WhenNear from '../ui/WhenNear.vue'
import { DRAGGED_SHIP } from './drag'
import ShipTile from './ShipTile.vue'

const ExportDialog = defineAsyncComponent(() => import('../interchange/ExportDialog.vue'))
const FleetDialog = defineAsyncComponent(() => import('./FleetDialog.vue'))
const MoveFleetDialog = defineAsyncComponent(() => import('./MoveFleetDialog.vue'))

/** A null fleet holds the ships that are in none. */
const props = defineProps<{
  fleet: Fleet | null
  ships: Ship[]
  /** How many of its tiles are on the first screen. */ firstSeen: number
}>()
const router = useRouter()
const dialog = ref<'edit' | 'move' | 'export' | null>(null)
const isUnderDrag = ref(false)

const menu = [
  { label: 'Edit name, colour and side…', icon: Pencil, run: () => (dialog.value = 'edit') },
  { label: 'Move every ship…', icon: MapPin, run: () => (dialog.value = 'move') },
  { label: 'Print their cards', icon: Printer, run: () => router.push(`/print?fleet=${props.fleet!.id}`) },
  { label: 'Share or export…', icon: Share2, run: () => (dialog.value = 'export') },
  {
    label: 'Delete the fleet, keeping its ships',
    icon: Trash2,
    run: () => send({ type: 'fleet.delete', fleet: props.fleet!.id }),
  },
]

function onDragOver(event: DragEvent): void {
  isUnderDrag.value = event.dataTransfer!.types.includes(DRAGGED_SHIP)
  if (isUnderDrag.value) event.preventDefault()
}

function onDrop(event: DragEvent): void {
  const ship = event.dataTransfer!.getData(DRAGGED_SHIP)
  isUnderDrag.value = false
  if (ship && !props.ships.some(({ id }) => id === ship))
    void send({ type: 'ship.move', ship, fleet: props.fleet?.id ?? null })
}
</script>

<template>
  <section
    :id="fleet?.id"
    class="fleet stack"
    :class="{ 'under-drag': isUnderDrag }"
    :aria-label="fleet?.name ?? 'In no fleet'"
    @dragover="onDragOver"
    @dragleave="isUnderDrag = false"
    @drop="onDrop"
  >
    <div class="head row">
      <span v-if="fleet" class="pennant" :style="{ background: fleet.colour }" />
      <h2 class="clipped">{{ fleet?.name ?? 'In no fleet' }}</h2>
      <TagChip v-if="fleet" :tone="fleet.side === 'enemy' ? 'harm' : 'plain'">{{ capitalised(fleet.side) }}</TagChip>
      <span class="count faded">{{ counted(ships.length, 'ship') }}</span>
      <template v-if="fleet">
        <AppButton
          kind="quiet"
          :icon="Plus"
          :label="`Add a ship to ${fleet.name}`"
          :to="`/ships/new?fleet=${fleet.id}`"
        />
        <AppButton kind="quiet" :icon="Hammer" :label="`Repair ${fleet.name}`" :to="`/fleets/${fleet.id}/repair`" />
        <ActionMenu :label="`More for ${fleet.name}`" :items="menu" />
      </template>
    </div>
    <ul v-if="ships.length > 0" class="tiles">
      <WhenNear v-for="(ship, place) in ships" :key="ship.id" tag="li" :height="210" :at-once="place < firstSeen"
        ><ShipTile :ship
      /></WhenNear>
    </ul>
    <p v-else class="vacant faded">No ships yet. Add one with the + button, or drag one here.</p>
    <ExportDialog
      v-if="fleet && dialog === 'export'"
      :name="fleet.name"
      :subject="{ fleet: fleet.id }"
      @close="dialog = null"
    />
    <FleetDialog v-if="fleet && dialog === 'edit'" :fleet @close="dialog = null" />
    <MoveFleetDialog v-if="fleet && dialog === 'move'" :fleet @close="dialog = null" />
  </section>
</template>

<style scoped>
.fleet {
  gap: var(--space-2);
  border-radius: var(--radius);
  outline-offset: var(--space-2);
}

.under-drag {
  outline: 2px dashed var(--focus);
}

.head {
  min-height: var(--control);
}

.count {
  flex: 1 0 auto;
}

.pennant {
  flex: none;
  width: 22px;
  height: 14px;
  clip-path: polygon(0 0, 100% 0, 72% 50%, 100% 100%, 0 100%);
}

.vacant {
  padding: var(--space-5);
  border: 1px dashed var(--edge);
  border-radius: var(--radius-l);
  text-align: center;
}
</style>
