<script setup lang="ts">
import { Copy, FolderOpen, History, Pencil, Search, X } from '@lucide/vue'
import { onMounted, onUnmounted, shallowRef } from 'vue'
import { counted } from '@shared/basics/text/words'
import { bridge } from '../stores/bridge'
import { useCampaignFile } from '../stores/campaign-file'
import type { RecentCampaign } from '../stores/database'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import { moment } from '../ui/moment'
import TagChip from '../ui/TagChip.vue'
import { useRecents } from './recents'
import RenameCampaignDialog from './RenameCampaignDialog.vue'

const MOST_FLEETS = 4

const files = useCampaignFile()
const { list, moved, load, forget, duplicate, rename } = useRecents()
const renaming = shallowRef<RecentCampaign | null>(null)

function menuOf(recent: RecentCampaign): MenuItem[] {
  const ifMoved = [
    { label: 'Find it…', icon: Search, run: files.choose },
    { label: 'Open a backup…', icon: History, run: () => files.offerBackups(recent) },
  ]
  const ifThere = [
    { label: 'Rename…', icon: Pencil, run: () => (renaming.value = recent) },
    { label: 'Duplicate', icon: Copy, run: () => duplicate(recent) },
    { label: 'Show in its folder', icon: FolderOpen, run: () => bridge.revealCampaign(recent.signedPath) },
  ]
  return [
    ...(moved.has(recent.path) ? ifMoved : ifThere),
    { label: 'Remove from this list', icon: X, run: () => forget(recent) },
  ]
}

onMounted(load)
// The GM may have been away to plug in a drive.
window.addEventListener('focus', load)
onUnmounted(() => window.removeEventListener('focus', load))
</script>

<template>
  <section v-if="list.length > 0" class="stack" aria-label="Recent campaigns">
    <h2>Recent campaigns</h2>
    <ul class="paper">
      <li v-for="recent in list" :key="recent.path" class="hoverable row">
        <button
          class="grow"
          :title="recent.path"
          @click="moved.has(recent.path) ? files.choose() : files.reopen(recent.signedPath)"
        >
          <span class="row">
            <span class="name clipped">{{ recent.name }}</span>
            <TagChip v-if="moved.has(recent.path)" tone="caution">Moved</TagChip>
          </span>
          <span class="faded clipped">
            {{ recent.date }} · {{ counted(recent.ships, 'ship') }} · last used {{ moment(recent.usedAt) }}
          </span>
          <span v-if="recent.fleets.length > 0" class="fleets row wrap small">
            <span v-for="fleet in recent.fleets.slice(0, MOST_FLEETS)" :key="fleet.name" class="fleet row tight">
              <span class="pennant" :style="{ background: fleet.colour }" />
              <span class="clipped">{{ fleet.name }}</span></span
            >
            <span v-if="recent.fleets.length > MOST_FLEETS" class="faded"
              >+{{ recent.fleets.length - MOST_FLEETS }}</span
            >
          </span>
          <span v-if="moved.has(recent.path)" class="small faded">
            It is no longer at {{ recent.path }}. Connect its drive, or click to find it.
          </span>
          <span v-else class="small faded clipped path"
            ><bdi>{{ recent.path }}</bdi></span
          >
        </button>
        <ActionMenu :label="`More for ${recent.name}`" :items="menuOf(recent)" />
      </li>
    </ul>
    <RenameCampaignDialog
      v-if="renaming"
      :name="renaming.name"
      :rename="(name) => rename(renaming!, name)"
      @close="renaming = null"
    />
  </section>
</template>

<style scoped>
ul {
  overflow: clip;
}

li {
  padding-right: var(--space-2);
}

li + li {
  border-top: 1px solid var(--rule);
}

li > .grow {
  display: grid;
  gap: 2px;
  padding: var(--space-3) var(--space-4);
  outline-offset: -2px;
  overflow-wrap: anywhere;
}

.name {
  font: 700 var(--text-l) var(--book);
}

/* A long path loses its start, as the file's name is what tells two copies apart. */
.path {
  direction: rtl;
  text-align: left;
}

.fleets {
  gap: 0 var(--space-3);
}

.pennant {
  flex: none;
  width: 12px;
  height: 9px;
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}
</style>
