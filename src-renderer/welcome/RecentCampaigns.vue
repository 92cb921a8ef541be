<script setup lang="ts">
import { X } from '@lucide/vue'
import { onMounted, shallowRef } from 'vue'
import { counted } from '@shared/text/words'
import { useCampaignFile } from '../stores/campaign-file'
import { database, type RecentCampaign } from '../stores/database'
import AppButton from '../ui/AppButton.vue'

const files = useCampaignFile()
const recents = shallowRef<RecentCampaign[]>([])
const lastUse = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })

async function load(): Promise<void> {
  recents.value = await database.recents.orderBy('usedAt').reverse().toArray()
}

async function forget(recent: RecentCampaign): Promise<void> {
  await database.recents.delete(recent.path)
  await load()
}

onMounted(load)
</script>

<template>
  <section v-if="recents.length > 0" class="stack" aria-label="Recent campaigns">
    <h2>Recent campaigns</h2>
    <ul class="paper">
      <li v-for="recent in recents" :key="recent.path" class="row">
        <button class="grow" :title="recent.path" @click="files.reopen(recent.ticket)">
          <span class="name clipped">{{ recent.name }}</span>
          <span class="faded clipped"
            >{{ recent.date }} · {{ counted(recent.ships, 'ship') }} · last used
            {{ lastUse.format(recent.usedAt) }}</span
          >
          <span class="small faded clipped">{{ recent.path }}</span>
        </button>
        <AppButton kind="quiet" :icon="X" :label="`Take ${recent.name} off this list`" @click="forget(recent)" />
      </li>
    </ul>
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

li:hover {
  background: var(--wash);
}

li > .grow {
  display: grid;
  padding: var(--space-3) var(--space-4);
  outline-offset: -2px;
}

.name {
  font: 700 var(--text-l) var(--book);
}
</style>
