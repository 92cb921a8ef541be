<script setup lang="ts">
import { computed } from 'vue'
import { fleetOf } from '@shared/fleets/fleets'
import { useCampaign } from '../stores/campaign'
import VirtualList from '../ui/VirtualList.vue'

interface Line {
  name: string
  /** The ships that its box ticks. */
  ids: string[]
  isGroup?: boolean
  aside?: string
  colour?: string
}

const chosen = defineModel<ReadonlySet<string>>({ required: true })
const campaign = useCampaign()

const lines = computed((): Line[] => {
  const byFleet = [...campaign.fleets, null].flatMap((fleet): Line[] => {
    const ships = campaign.ships.filter((ship) => fleetOf(campaign.state, ship) === fleet)
    const own = ships.map(({ id, name, design }) => ({ name, ids: [id], aside: design.name }))
    if (ships.length === 0 || campaign.fleets.length === 0) return own
    const ids = ships.map(({ id }) => id)
    return [{ name: fleet?.name ?? 'In no fleet', ids, isGroup: true, colour: fleet?.colour }, ...own]
  })
  return [{ name: 'All ships', ids: campaign.ships.map(({ id }) => id), isGroup: true }, ...byFleet]
})

const isChosen = (id: string): boolean => chosen.value.has(id)

function toggle({ ids }: Line): void {
  const next = new Set(chosen.value)
  const action = ids.every(isChosen) ? 'delete' : 'add'
  for (const id of ids) next[action](id)
  chosen.value = next
}
</script>

<template>
  <div class="choice paper stack">
    <VirtualList v-slot="{ index }" label="Ships to print" :count="lines.length" :row-height="30">
      <label v-for="line in [lines[index]!]" :key="line.name" class="row" :class="line.isGroup ? 'group' : 'ship'">
        <input
          type="checkbox"
          :aria-label="line.name"
          :checked="line.ids.every(isChosen)"
          :indeterminate="line.ids.some(isChosen) && !line.ids.every(isChosen)"
          @change="toggle(line)"
        />
        <span class="grow clipped" :title="line.name">{{ line.name }}</span>
        <span v-if="line.colour" class="colour" :style="{ background: line.colour }" />
        <span v-if="line.aside && line.aside !== line.name" class="aside small faded clipped">{{ line.aside }}</span>
      </label>
    </VirtualList>
  </div>
</template>

<style scoped>
.choice {
  flex: 1;
  min-height: 0;
  padding: var(--space-1);
}

label {
  height: 100%;
  padding: 0 var(--space-2);
  border-radius: var(--radius);
  cursor: pointer;
}

label:hover {
  background: var(--wash);
}

.group {
  font-weight: 600;
}

.ship {
  padding-left: var(--space-5);
}

.aside {
  max-width: 35%;
}

.colour {
  width: var(--space-2);
  height: var(--space-2);
  border-radius: 50%;
}
</style>
