<script setup lang="ts">
import { Copy, FileInput, Pencil, Plus, SearchX, Trash2 } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { freeName, namesake } from '@shared/basics/lookup'
import { hasWords } from '@shared/basics/text/words'
import { bestiaryOf, statsOf } from '@shared/fights/creatures/bestiary'
import { crWords, type CreatureStats } from '@shared/records/creatures'
import { allBooks } from '@shared/rulebooks/in-use'
import { useCampaign } from '../stores/campaign'
import { send, trySend } from '../stores/send'
import { useCreatureShelf } from '../stores/shelf'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { useDialog } from '../ui/links'
import { usePicked } from '../ui/picked'
import PickList from '../ui/PickList.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SearchField from '../ui/SearchField.vue'
import CreatureBlockView from './CreatureBlockView.vue'
import CreatureDialog from './CreatureDialog.vue'

const OWN = 'In this campaign'
const SHELF = 'From other campaigns'

const campaign = useCampaign()
const shelf = useCreatureShelf()
const search = ref('')
const dialog = useDialog('creature', 'edit', 'copy')

const bestiary = computed(() => bestiaryOf(campaign.state, campaign.rules))
const entries = computed(() => [
  ...bestiary.value.map((creature) => {
    const book = allBooks(campaign.rules.inUse).find(({ id }) => id === creature.book)
    return {
      id: creature.id,
      name: creature.name,
      stats: statsOf(creature),
      group: book?.title ?? OWN,
      credit: book?.credit,
    }
  }),
  ...shelf.elsewhere.map(({ key, design: stats, campaign: from }) => ({
    id: key,
    name: stats.name,
    stats,
    group: SHELF,
    credit: `From ${from}`,
  })),
])
const found = computed(() =>
  entries.value.filter(({ stats: { name, size, creatureType, speeds } }) =>
    hasWords([name, size, creatureType, ...Object.keys(speeds)].join(' '), search.value),
  ),
)
const groups = computed(() =>
  [...new Set(found.value.map(({ group }) => group))].map((title) => ({
    title,
    items: found.value.filter(({ group }) => group === title),
  })),
)
const pickedId = usePicked('creature', () => found.value)
const picked = computed(() => found.value.find(({ id }) => id === pickedId.value))
const renamed = (stats: CreatureStats): CreatureStats => ({ ...stats, name: freeName(bestiary.value, stats.name) })

async function save(stats: CreatureStats): Promise<string | undefined> {
  const { change, refusal } = await trySend(
    dialog.value === 'edit'
      ? { type: 'creature.edit', creature: pickedId.value!, stats }
      : { type: 'creature.add', ...stats },
  )
  if (change) {
    search.value = ''
    pickedId.value = namesake(bestiary.value, stats.name)?.id
  }
  return refusal
}

onMounted(shelf.load)
</script>

<template>
  <ScreenFrame title="Bestiary" subtitle="Creatures and people to put in encounters" fills>
    <template #actions>
      <AppButton kind="quiet" to="/encounters">All encounters</AppButton>
      <AppButton :icon="FileInput" to="/import">Import</AppButton>
      <AppButton kind="primary" :icon="Plus" @click="dialog = 'creature'">New creature</AppButton>
    </template>
    <div class="browser">
      <div class="stack">
        <SearchField v-model="search" label="Search the creatures" />
        <PickList v-if="found.length > 0" v-slot="{ item }" v-model="pickedId" label="Creatures" :groups>
          <span v-if="item.stats.cr !== null" class="faded figures">CR {{ crWords(item.stats.cr) }}</span>
        </PickList>
      </div>
      <div v-if="picked" class="stack">
        <div class="row">
          <p class="grow faded clipped" :title="picked.credit">{{ picked.credit }}</p>
          <template v-if="picked.group === SHELF">
            <AppButton kind="quiet" :icon="Trash2" label="Remove from this list" @click="shelf.remove(picked.stats)" />
            <AppButton :icon="Plus" @click="save(renamed(picked.stats))">Use in this campaign</AppButton>
          </template>
          <template v-else>
            <template v-if="picked.group === OWN">
              <AppButton
                kind="quiet"
                :icon="Trash2"
                :label="`Delete ${picked.name}`"
                @click="send({ type: 'creature.delete', creature: picked.id })"
              />
              <AppButton :icon="Pencil" @click="dialog = 'edit'">Edit</AppButton>
            </template>
            <AppButton :icon="Copy" @click="dialog = 'copy'">Copy</AppButton>
          </template>
        </div>
        <CreatureBlockView :creature="picked.stats" />
      </div>
      <div v-else>
        <EmptyState
          :icon="SearchX"
          title="No creature found"
          text="Try other words, make a creature of your own, or import some. The built-in creatures can be turned on under Campaign."
        />
      </div>
    </div>
    <CreatureDialog v-if="dialog === 'creature'" title="New creature" :save @close="dialog = null" />
    <CreatureDialog
      v-else-if="dialog && picked"
      :title="`${dialog === 'edit' ? 'Edit' : 'Copy'} ${picked.name}`"
      :start="dialog === 'edit' ? picked.stats : renamed(picked.stats)"
      :save
      @close="dialog = null"
    />
  </ScreenFrame>
</template>

<style scoped>
.browser {
  --aside: 260px;
}
</style>
