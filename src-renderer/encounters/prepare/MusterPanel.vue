<script setup lang="ts">
import { Pencil, Ungroup, X } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { listedName, byDeck } from '@shared/fights/creatures/by-deck'
import { creatureOf, everyone } from '@shared/fights/encounters/fight'
import { isVessel } from '@shared/fights/encounters/standing'
import { tagsOf } from '@shared/fights/encounters/tags'
import { compassWords, kindWords, stationWords } from '@shared/fights/encounters/words'
import { INTENT_WORDS } from '@shared/fights/turns/intents'
import { crWords } from '@shared/records/creatures'
import AppButton from '../../ui/AppButton.vue'
import PanelCard from '../../ui/PanelCard.vue'
import TagChip from '../../ui/TagChip.vue'
import { SIDE_COLOURS } from '../sides'
import { useFight } from '../use-fight'
import AddCreatures from './AddCreatures.vue'
import AddMenu from './AddMenu.vue'
import DifficultyLine from './DifficultyLine.vue'

const emit = defineEmits<{ edit: [id: string] }>()
const { fight, give } = useFight()

/** Those who are listed one by one, though they are alike. */
const apart = reactive(new Set<string>())

const groups = computed(() =>
  byDeck(everyone(fight.value)).flatMap((group) =>
    group.some(({ id }) => apart.has(id)) ? group.map((one) => [one]) : [group],
  ),
)
const rows = computed(() =>
  groups.value.map((group) => {
    const one = group[0]!
    const cr = creatureOf(one)?.cr ?? null
    const way = isVessel(one)
      ? [`heading ${compassWords(one.heading)}`, INTENT_WORDS[one.intent].label.toLowerCase()]
      : []
    const words = [
      kindWords(fight.value, one),
      stationWords(fight.value, one),
      ...way,
      cr !== null && `CR ${crWords(cr)}`,
    ]
      .filter(Boolean)
      .join(' · ')
    return { one, group, name: listedName(fight.value, group), words, tags: tagsOf(fight.value, one) }
  }),
)
</script>

<template>
  <PanelCard title="2. Who is there" hint="Distances are from the party's first ship.">
    <template #actions><AddMenu /></template>
    <ul v-if="rows.length > 0">
      <li
        v-for="{ one, group, name, words, tags } in rows"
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
          v-if="group.length > 1"
          kind="quiet"
          :icon="Ungroup"
          :label="`List ${name} one by one`"
          @click="group.forEach(({ id }) => apart.add(id))"
        />
        <AppButton
          v-else-if="one.body.kind !== 'barrel'"
          kind="quiet"
          :icon="Pencil"
          :label="`Change ${name}`"
          @click="emit('edit', one.id)"
        />
        <AppButton
          kind="quiet"
          :icon="X"
          :label="`Remove ${name}`"
          @click="give({ type: 'encounter.remove', who: one.id, group: group.length > 1 })"
        />
      </li>
    </ul>
    <p v-else class="faded">Nobody yet. Add the party's ship, and then the ships or monsters that they meet.</p>
    <AddCreatures v-if="rows.length > 0" />
    <DifficultyLine />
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
