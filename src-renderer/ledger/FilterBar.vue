<script setup lang="ts">
import { FilterX } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import { byNameOr, type Option } from '../ui/options'
import SearchField from '../ui/SearchField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useLedgerFilter } from './filter'
import { useCategories } from './holders'

const campaign = useCampaign()
const chosen = useLedgerFilter()
const inUse = useCategories()

/** Those that are sold or deleted come last, as their entries are still there. */
function choices(
  none: string,
  things: Record<string, { id: string; name: string; archived: boolean }>,
): Option<string | null>[] {
  const all = Object.values(things)
  const gone = all.filter(({ archived }) => archived).map(({ id, name }) => ({ id, name: `${name} (gone)` }))
  return byNameOr(none, [...all.filter(({ archived }) => !archived), ...gone])
}
const byId = { ships: computed(() => campaign.state.ships), owners: computed(() => campaign.state.owners) }
const ships = computed(() => choices('All ships', byId.ships.value))
const owners = computed(() => choices('All owners', byId.owners.value))
const categories = computed(() =>
  byNameOr(
    'All categories',
    inUse.value.map((id) => ({ id, name: capitalised(id) })),
  ),
)
</script>

<template>
  <div class="filters" role="search" aria-label="Filter the ledger">
    <SearchField v-model="chosen.form.text" label="Search" />
    <SelectField v-model="chosen.form.shipId" label="Filter by ship" hide-label :options="ships" />
    <SelectField v-model="chosen.form.ownerId" label="Filter by owner" hide-label :options="owners" />
    <SelectField v-model="chosen.form.category" label="Filter by category" hide-label :options="categories" />
    <TextField v-model="chosen.form.since" label="From date" hide-label placeholder="From date" />
    <TextField v-model="chosen.form.until" label="To date" hide-label placeholder="To date" />
    <AppButton kind="quiet" :icon="FilterX" label="Clear the filter" :disabled="!chosen.isSet" @click="chosen.clear" />
    <p v-if="chosen.dateFault" class="small harm">{{ chosen.dateFault }}</p>
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: minmax(0, 5fr) repeat(2, minmax(0, 5fr)) minmax(136px, 5fr) repeat(2, minmax(0, 4fr)) auto;
  gap: var(--space-1) var(--space-2);
}

p {
  grid-column: 1 / -1;
}
</style>
