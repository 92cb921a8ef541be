<script setup lang="ts">
import { Compass, FolderOpen, Plus } from '@lucide/vue'
import { designBlock } from '@shared/papers/stat-block/stat-block'
import { BOOK_RULES } from '@shared/rulebooks/rules'
import { navalDesigns } from '@shared/ships/designs/book-designs'
import { useCampaignFile } from '../stores/campaign-file'
import ShipDrawing from '../ui/ShipDrawing.vue'
import RecentCampaigns from './RecentCampaigns.vue'

const emit = defineEmits<{ start: [] }>()
const files = useCampaignFile()
const flagship = designBlock(navalDesigns(BOOK_RULES).find(({ id }) => id === 'galleon')!.design, BOOK_RULES)

const WAYS_IN = [
  {
    icon: Plus,
    title: 'Start a campaign',
    text: 'An empty harbour, ready for your own ships.',
    run: () => emit('start'),
  },
  {
    icon: FolderOpen,
    title: 'Open a campaign',
    text: 'Choose a .harbor file, or drop one on this window.',
    run: files.choose,
  },
  {
    icon: Compass,
    title: 'Try the sample',
    text: 'Two fleets, three ports and a repair bill to pay.',
    run: files.trySample,
  },
]
</script>

<template>
  <main class="welcome">
    <div class="cover stack">
      <ShipDrawing :block="flagship" />
      <h1>Harbormaster</h1>
      <p class="book"><i>Fleets, voyages, crews and ledgers, for fifth-edition games with ships.</i></p>
    </div>
    <div class="ways">
      <div class="stack">
        <button v-for="way in WAYS_IN" :key="way.title" class="way paper row" @click="way.run()">
          <component :is="way.icon" :size="22" :stroke-width="1.6" class="harm" aria-hidden="true" />
          <span>
            <b>{{ way.title }}</b>
            <span class="faded">{{ way.text }}</span>
          </span>
        </button>
      </div>
      <RecentCampaigns />
    </div>
  </main>
</template>

<style scoped>
.welcome {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
  height: 100%;
}

.cover {
  align-items: center;
  justify-content: center;
  padding: var(--space-6);
  background: var(--paper);
  color: var(--ink);
  text-align: center;
  color-scheme: dark;
}

.cover svg {
  max-width: 520px;
}

h1 {
  font-size: var(--text-title);
}

.cover p {
  max-width: 320px;
  color: var(--faded);
  font-size: var(--text-l);
}

.ways {
  display: grid;
  grid-template-columns: minmax(0, 480px);
  gap: var(--space-5);
  padding: var(--space-6);
  overflow-y: auto;
  place-content: safe center;
}

.way {
  gap: var(--space-4);
  padding: var(--space-3) var(--space-4);
}

.way:hover {
  border-color: var(--edge);
}

.way b {
  display: block;
  font: 700 var(--text-l) var(--book);
}
</style>
