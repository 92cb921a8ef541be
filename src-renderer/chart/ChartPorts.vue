<script setup lang="ts">
import { Anchor } from '@lucide/vue'
import { computed } from 'vue'
import { counted } from '@shared/basics/text/words'
import type { Point } from '@shared/records/chart'
import type { Port } from '@shared/records/ports'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ChartMark from './ChartMark.vue'

defineProps<{ movable?: boolean; choose: (port: Port) => unknown }>()
const campaign = useCampaign()

const pins = computed(() =>
  campaign.ports.flatMap((port) => {
    const names = campaign.ships.filter(({ portId }) => portId === port.id).map(({ name }) => name)
    const lying = names.length > 2 ? [counted(names.length, 'ship')] : names
    return port.at ? [{ port, at: port.at, lying }] : []
  }),
)

const mover = (port: Port) => (at: Point) => send({ type: 'port.pin', port: port.id, at })
</script>

<template>
  <ChartMark
    v-for="{ port, at, lying } in pins"
    :key="port.id"
    class="port"
    :at
    :label="port.name"
    :move="movable ? mover(port) : undefined"
    :choose="() => choose(port)"
  >
    <Anchor :size="14" aria-hidden="true" />
    <template #caption>
      <b class="clipped">{{ port.name }}</b>
      <i v-for="name in lying" :key="name" class="clipped">{{ name }}</i>
    </template>
  </ChartMark>
</template>

<style scoped>
.port {
  background: var(--ink);
  box-shadow: 0 0 0 2px var(--paper);
}

svg {
  color: var(--paper);
}

b {
  font: 700 var(--text-m) / 1.25 var(--titling);
}

i {
  font-family: var(--book);
}
</style>
