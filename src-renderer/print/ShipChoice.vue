<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Ship } from '@shared/records/ships'
import { fleetOf } from '@shared/ships/fleets/fleets'
import { isKnown } from '@shared/ships/ship/reveal'
import { useCampaign } from '../stores/campaign'
import VirtualList from '../ui/VirtualList.vue'

interface Line {
  name: string
  /** The ships that its box ticks. */
  ids: string[]
  isGroup?: boolean
  isSecret?: boolean
  aside?: string
  colour?: string
}

const props = defineProps<{ ships: readonly Ship[] }>()
const chosen = defineModel<ReadonlySet<string>>({ required: true })
const campaign = useCampaign()

const lines = computed((): Line[] => {
  const byFleet = [...campaign.fleets, null].flatMap((fleet): Line[] => {
    const ships = props.ships.filter((ship) => fleetOf(campaign.state, ship) === fleet)
    const own = ships.map((ship) => ({
      name: ship.name,
      ids: [ship.id],
      aside: ship.design.name,
      isSecret: !isKnown(campaign.state, ship),
    }))
    if (ships.length === 0 || campaign.fleets.length === 0) return own
    const ids = ships.map(({ id }) => id)
    return [{ name: fleet?.name ?? 'In no fleet', ids, isGroup: true, colour: fleet?.colour }, ...own]
  })
  return [{ name: 'All ships', ids: props.ships.map(({ id }) => id), isGroup: true }, ...byFleet]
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
  <VirtualList v-slot="{ index }" class="choices" label="Ships to print" :count="lines.length" :row-height="30">
    <label v-for="line in [lines[index]!]" :key="line.name" class="row" :class="line.isGroup ? 'group' : 'ship'">
      <input
        type="checkbox"
        :aria-label="line.name"
        :checked="line.ids.every(isChosen)"
        :indeterminate="line.ids.some(isChosen) && !line.ids.every(isChosen)"
        @change="toggle(line)"
      />
      <span class="clipped" :class="{ grow: !line.aside || line.aside === line.name }" :title="line.name">{{
        line.name
      }}</span>
      <EyeOff v-if="line.isSecret" :size="13" class="faded" role="img" aria-label="Not yet revealed" />
      <span v-if="line.colour" class="colour" :style="{ background: line.colour }" />
      <span v-if="line.aside && line.aside !== line.name" class="aside small faded clipped" :title="line.aside">{{
        line.aside
      }}</span>
    </label>
  </VirtualList>
</template>

<style scoped src="./choices.css" />

<style scoped>
.group {
  font-weight: 600;
}

.ship {
  padding-left: var(--space-5);
}

.aside {
  /* The design takes all the room that the ship's name leaves. */
  flex: 1 1 0;
  min-width: 0;
  text-align: right;
}

.colour {
  width: var(--space-2);
  height: var(--space-2);
  border-radius: 50%;
}
</style>
