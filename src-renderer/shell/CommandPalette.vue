<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import AppDialog from '../ui/AppDialog.vue'
import { paletteEntries, search } from './palette-entries'

const emit = defineEmits<{ close: [] }>()
const router = useRouter()
const typed = ref('')
const entries = paletteEntries()
const found = computed(() => search(entries, typed.value))

function go(to: string): void {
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
        placeholder="A ship, a port, an owner, a job to do…"
      />
      <ListboxContent v-if="found.length > 0" class="found" aria-label="Results">
        <ListboxItem
          v-for="entry in found"
          :key="entry.to + entry.label"
          :value="entry.to + entry.label"
          class="popup-item"
          @select="go(entry.to)"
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
