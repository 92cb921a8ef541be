<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import AppDialog from '../ui/AppDialog.vue'
import { MANUAL, paletteEntries, searcher, type PaletteEntry } from './palette-entries'

const emit = defineEmits<{ close: []; read: [link: string] }>()
const router = useRouter()
const typed = ref('')
const search = searcher(paletteEntries())
const found = computed(() => search(typed.value))

function go({ to, kind }: PaletteEntry): void {
  if (kind === MANUAL) return emit('read', to)
  emit('close')
  void router.push(to)
}
</script>

<template>
  <AppDialog title="Find anything" :width="560" @close="emit('close')">
    <ListboxRoot class="stack" highlight-on-hover>
      <ListboxFilter
        v-model="typed"
        class="control"
        aria-label="Search"
        placeholder="A ship, a person, a port, a job to do, a rule…"
      />
      <ListboxContent v-if="found.length > 0" class="found" aria-label="Results">
        <ListboxItem
          v-for="entry in found"
          :key="entry.to + entry.label"
          :value="entry.to + entry.label"
          class="popup-item"
          @select="go(entry)"
        >
          <span class="grow clipped">{{ entry.label }}</span>
          <span class="small faded">{{ entry.kind }}</span>
        </ListboxItem>
      </ListboxContent>
      <p v-else class="faded">Nothing is called that.</p>
    </ListboxRoot>
  </AppDialog>
</template>

<style scoped>
.found {
  max-height: 340px;
  overflow-y: auto;
}
</style>
