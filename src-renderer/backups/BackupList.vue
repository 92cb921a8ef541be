<script setup lang="ts">
import { Bookmark } from '@lucide/vue'
import { counted } from '@shared/basics/text/words'
import { titleOf, type Backup } from '@shared/records/backups'
import { moment } from '../ui/moment'

defineProps<{ backups: readonly Backup[] }>()
const picked = defineModel<string | undefined>({ required: true })
</script>

<template>
  <nav class="list paper" aria-label="Backups">
    <button
      v-for="backup in backups"
      :key="backup.id"
      type="button"
      :aria-current="backup.id === picked"
      @click="picked = backup.id"
    >
      <span class="row">
        <Bookmark v-if="backup.kind === 'named'" :size="14" class="harm" aria-hidden="true" />
        <b class="grow clipped">{{ titleOf(backup) }}</b>
        <span class="small faded figures">{{ moment(backup.takenAt) }}</span>
      </span>
      <span v-if="backup.otherFile" class="small harm clipped" :title="backup.path">From {{ backup.otherFile }}</span>
      <template v-if="backup.glimpse">
        <span class="small faded clipped">{{ backup.glimpse.date }} · {{ counted(backup.glimpse.ships, 'ship') }}</span>
        <span class="small faded clipped">{{ backup.glimpse.lastChange }}</span>
      </template>
    </button>
  </nav>
</template>

<style scoped>
.list {
  min-height: 0;
  padding: var(--space-1);
  overflow-y: auto;
}

button {
  display: grid;
  width: 100%;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  outline-offset: -2px;
}

button:hover,
button[aria-current='true'] {
  background: var(--wash);
}

button[aria-current='true'] {
  box-shadow: inset 3px 0 var(--accent);
}
</style>
