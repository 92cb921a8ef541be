<script setup lang="ts">
import { Check, Copy, FileInput, Pencil, Plus, SearchX, Trash2 } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { freeName } from '@shared/basics/lookup'
import { formatMoney } from '@shared/basics/money/money'
import { hasWords } from '@shared/basics/text/words'
import { designBlock } from '@shared/papers/stat-block/stat-block'
import type { Design } from '@shared/records/designs'
import { titleOf } from '@shared/rulebooks/in-use'
import { ABOUT_DESIGNS } from '@shared/ships/designs/about'
import { allDesigns, designsOnOffer, searchText } from '@shared/ships/designs/designs'
import ShareDesigns from '../interchange/ShareDesigns.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import { useShelf } from '../stores/shelf'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { usePicked } from '../ui/picked'
import PickList from '../ui/PickList.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SearchField from '../ui/SearchField.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import StatBlockView from '../ui/StatBlockView.vue'
import DesignComparison from './DesignComparison.vue'

interface Entry {
  id: string
  name: string
  design: Design
  group: string
  credit: string
}

const OWN = 'In this campaign'
const SHELF = 'From other campaigns'

const campaign = useCampaign()
const shelf = useShelf()
const search = ref('')
const compared = ref<string[] | null>(null)

const entries = computed((): Entry[] => [
  ...designsOnOffer(campaign.state, campaign.rules).map(({ id, name, design, book }) => ({
    id,
    name,
    design,
    group: book ? titleOf(campaign.rules.inUse, book) : OWN,
    credit: design.source,
  })),
  ...shelf.elsewhere.map(({ key, design, campaign: from }) => ({
    id: key,
    name: design.name,
    design,
    group: SHELF,
    credit: `From ${from}`,
  })),
])
const found = computed(() => entries.value.filter(({ design }) => hasWords(searchText(design), search.value)))
const groups = computed(() =>
  [OWN, ...campaign.rules.inUse.books.map((book) => titleOf(campaign.rules.inUse, book)), SHELF].map((title) => ({
    title,
    items: found.value.filter(({ group }) => group === title),
  })),
)
const pickedId = usePicked('design', () => groups.value.flatMap(({ items }) => items))
const picked = computed(() => entries.value.find(({ id }) => id === pickedId.value))
const sideBySide = computed(
  () =>
    compared.value?.flatMap((wanted) => entries.value.flatMap(({ id, design }) => (id === wanted ? [design] : []))) ??
    [],
)

function choose(id: string | undefined): void {
  if (!compared.value) pickedId.value = id
  else if (id)
    compared.value = compared.value.includes(id)
      ? compared.value.filter((other) => other !== id)
      : [...compared.value, id]
}

async function takeFromShelf({ design }: Entry): Promise<void> {
  const all = (): ReturnType<typeof allDesigns> => allDesigns(campaign.state, campaign.rules)
  if (await send({ type: 'design.add', figures: { ...design, name: freeName(all(), design.name) } }))
    pickedId.value = all().at(-1)!.id
}

onMounted(shelf.load)
</script>

<template>
  <ScreenFrame title="Designs" subtitle="Templates for new ships" fills>
    <template #actions>
      <SegmentedField
        :model-value="compared !== null"
        label="View"
        hide-label
        :options="[
          { value: false, label: 'Stat block' },
          { value: true, label: 'Compare' },
        ]"
        @update:model-value="compared = $event ? (pickedId ? [pickedId] : []) : null"
      />
      <ShareDesigns :picked="picked?.design" />
      <AppButton :icon="FileInput" to="/import">Import</AppButton>
      <AppButton kind="primary" :icon="Plus" to="/designs/edit">New design</AppButton>
    </template>
    <div class="browser">
      <div class="stack">
        <SearchField v-model="search" label="Search the designs" />
        <PickList
          v-if="found.length > 0"
          v-slot="{ item }"
          :model-value="compared ? undefined : pickedId"
          label="Designs"
          :groups
          @update:model-value="choose"
        >
          <Check v-if="compared?.includes(item.id)" :size="15" class="harm" role="img" aria-label="Compared" />
        </PickList>
      </div>
      <div v-if="compared" class="stack">
        <p class="faded">Choose designs in the list. The best value in each row is marked.</p>
        <DesignComparison v-if="sideBySide.length > 0" :designs="sideBySide" />
      </div>
      <div v-else-if="picked" class="stack">
        <div class="row">
          <p class="grow faded clipped">
            {{
              [picked.design.price === null ? '' : formatMoney(picked.design.price), picked.credit]
                .filter(Boolean)
                .join(' · ')
            }}
          </p>
          <template v-if="picked.group === SHELF">
            <AppButton kind="quiet" :icon="Trash2" label="Remove from this list" @click="shelf.remove(picked.design)" />
            <AppButton :icon="Plus" @click="takeFromShelf(picked)">Use in this campaign</AppButton>
          </template>
          <template v-else>
            <template v-if="picked.group === OWN">
              <AppButton
                kind="quiet"
                :icon="Trash2"
                :label="`Delete ${picked.name}`"
                @click="send({ type: 'design.delete', design: picked.id })"
              />
              <AppButton :icon="Pencil" :to="`/designs/edit?design=${picked.id}`">Edit</AppButton>
            </template>
            <AppButton :icon="Copy" :to="`/designs/edit?copy=${picked.id}`">Copy</AppButton>
            <AppButton :icon="Plus" :to="`/ships/new?design=${picked.id}`">Add a ship</AppButton>
          </template>
        </div>
        <p v-if="ABOUT_DESIGNS[picked.id]" class="book">{{ ABOUT_DESIGNS[picked.id] }}</p>
        <StatBlockView :block="designBlock(picked.design, campaign.rules)" />
      </div>
      <div v-else>
        <EmptyState
          :icon="SearchX"
          title="No design found"
          text="Try other words, make a design of your own, or import some."
        />
      </div>
    </div>
  </ScreenFrame>
</template>
