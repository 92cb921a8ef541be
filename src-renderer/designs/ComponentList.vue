<script setup lang="ts">
import { ChevronRight, Copy, Plus, X } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { isMainHull, type Component } from '@shared/records/designs'
import { stockComponents } from '@shared/ships/designs/new-components'
import { unproxied } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import { canFold } from '../ui/folding'
import PanelCard from '../ui/PanelCard.vue'
import ComponentFields from './ComponentFields.vue'

const parts = defineModel<Component[]>({ required: true })
const campaign = useCampaign()
const open = reactive(new Set(parts.value.length === 1 ? [parts.value[0]!.id] : []))

/** An id that no earlier part had, or a new part would inherit a ship's damage to an old one. */
function add(like: Component, place = parts.value.length): string {
  const id = `part-${crypto.randomUUID().slice(0, 8)}`
  parts.value.splice(place, 0, { ...unproxied(like), id })
  return id
}

function toggle(id: string, { target }: Event): void {
  if (!open.has(id)) open.add(id)
  else if (canFold((target as Element).closest('fieldset'))) open.delete(id)
}

const stock = computed(() =>
  stockComponents(campaign.rules).map((part) => ({ label: part.name, run: () => open.add(add(part)) })),
)
const summary = ({ ac, hp }: Component): string =>
  [ac === null ? '' : `AC ${ac}`, hp === null ? '' : `${hp} HP`].filter(Boolean).join(', ')
</script>

<template>
  <PanelCard title="Components">
    <template #actions>
      <ActionMenu label="Add a component" :items="stock"
        ><AppButton :icon="Plus">Add a component</AppButton></ActionMenu
      >
    </template>
    <div class="stack tight">
      <fieldset
        v-for="(part, place) in parts"
        :key="part.id"
        class="inset stack tight"
        :class="{ shut: !open.has(part.id) }"
        :aria-label="part.name"
      >
        <div class="head row">
          <button type="button" class="grow row" :aria-expanded="open.has(part.id)" @click="toggle(part.id, $event)">
            <ChevronRight :size="15" class="chevron faded" aria-hidden="true" />
            <b class="clipped">{{ part.name }}</b>
            <span class="small faded figures">{{ summary(part) }}</span>
          </button>
          <template v-if="!isMainHull(part)">
            <AppButton kind="quiet" :icon="Copy" :label="`Add another ${part.name}`" @click="add(part, place + 1)" />
            <AppButton kind="quiet" :icon="X" :label="`Remove ${part.name}`" @click="parts.splice(place, 1)" />
          </template>
        </div>
        <ComponentFields v-if="open.has(part.id)" v-model="parts[place]!" />
      </fieldset>
    </div>
  </PanelCard>
</template>

<style scoped>
.head {
  gap: 0;
  margin-inline: calc(-1 * var(--space-1)) calc(-1 * var(--space-2));
}

.head > .grow {
  min-height: var(--control);
}

.inset.shut {
  padding-bottom: var(--space-1);
}

[aria-expanded='true'] .chevron {
  rotate: 90deg;
}
</style>
