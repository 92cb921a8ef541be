<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import type { Ship } from '@shared/records/ships'
import { isPartyShip } from '@shared/ships/ship/reveal'
import { useCampaign } from '../stores/campaign'
import AppDialog from '../ui/AppDialog.vue'
import { campaignEntries, EVERY_SHIPS_ACTIONS, ruleEntries, type Destination } from './entries'
import { searcher } from './search'

const emit = defineEmits<{ close: []; go: [destination: Destination] }>()
const campaign = useCampaign()
const route = useRoute()
const typed = ref('')

const likelihood = (ship: Ship): number =>
  ship.id === route.params.shipId ? 2 : Number(isPartyShip(campaign.state, ship))
const search = searcher({
  things: campaignEntries(),
  ships: [...campaign.ships].sort((a, b) => likelihood(b) - likelihood(a)),
  shipActions: EVERY_SHIPS_ACTIONS,
  rules: ruleEntries(),
})
const found = computed(() => search(typed.value))
</script>

<template>
  <AppDialog title="Find anything" :width="560" @close="emit('close')">
    <ListboxRoot class="stack" highlight-on-hover>
      <ListboxFilter
        v-model="typed"
        class="control"
        aria-label="Search"
        placeholder="A ship, a person, a port, an action, a rule…"
      />
      <ListboxContent v-if="found.length > 0" class="found" aria-label="Results">
        <ListboxItem
          v-for="(entry, place) in found"
          :key="place + entry.label"
          :value="place + entry.label"
          class="popup-item"
          @select="emit('go', entry)"
        >
          <span class="grow clipped">{{ entry.label }}</span>
          <span class="small faded">{{ entry.kind }}</span>
        </ListboxItem>
      </ListboxContent>
      <p v-else class="faded">Nothing was found.</p>
    </ListboxRoot>
  </AppDialog>
</template>

<style scoped>
.found {
  max-height: 340px;
  overflow-y: auto;
}
</style>
