<script setup lang="ts">
import { Pencil, X } from '@lucide/vue'
import { computed } from 'vue'
import { everyone, nameOf } from '@shared/fights/encounters/fight'
import { isVessel } from '@shared/fights/encounters/standing'
import { tagsOf } from '@shared/fights/encounters/tags'
import { compassWords, kindWords, stationWords } from '@shared/fights/encounters/words'
import { INTENT_WORDS } from '@shared/fights/turns/intents'
import AppButton from '../../ui/AppButton.vue'
import PanelCard from '../../ui/PanelCard.vue'
import TagChip from '../../ui/TagChip.vue'
import { SIDE_COLOURS } from '../sides'
import { useFight } from '../use-fight'
import AddMenu from './AddMenu.vue'

const emit = defineEmits<{ edit: [id: string] }>()
const { fight, give } = useFight()

const rows = computed(() =>
  everyone(fight.value).map((one) => {
    const way = isVessel(one)
      ? [`heading ${compassWords(one.heading)}`, INTENT_WORDS[one.intent].label.toLowerCase()]
      : []
    const words = [kindWords(fight.value, one), stationWords(fight.value, one), ...way].filter(Boolean).join(' · ')
    return { one, name: nameOf(fight.value, one), words, tags: tagsOf(fight.value, one) }
  }),
)
</script>

<template>
  <PanelCard title="2. Who is there" hint="Distances are from the party's first ship.">
    <template #actions><AddMenu /></template>
    <ul v-if="rows.length > 0">
      <li
        v-for="{ one, name, words, tags } in rows"
        :key="one.id"
        class="row"
        :aria-label="name"
        :style="{ '--side': SIDE_COLOURS[one.side] }"
      >
        <div class="grow">
          <div class="row">
            <h3 class="clipped">{{ name }}</h3>
            <TagChip v-if="tags[0]" :tone="tags[0].tone">{{ tags[0].label }}</TagChip>
          </div>
          <p class="small faded">
            <span class="unseen">{{ one.side }}: </span>{{ words }}
          </p>
        </div>
        <AppButton
          v-if="one.body.kind !== 'barrel'"
          kind="quiet"
          :icon="Pencil"
          :label="`Change ${name}`"
          @click="emit('edit', one.id)"
        />
        <AppButton
          kind="quiet"
          :icon="X"
          :label="`Remove ${name}`"
          @click="give({ type: 'encounter.remove', who: one.id })"
        />
      </li>
    </ul>
    <p v-else class="faded">Nobody yet. Add the party's ship, and then the ships or monsters that they meet.</p>
  </PanelCard>
</template>

<style scoped>
li {
  position: relative;
  gap: 0;
  padding-left: var(--space-3);
  border-left: 3px solid var(--side);
}

li + li {
  margin-top: var(--space-2);
}
</style>
