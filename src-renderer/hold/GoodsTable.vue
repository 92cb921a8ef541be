<script setup lang="ts">
import { weight } from '@shared/basics/text/measures'
import { itemWords } from '@shared/ships/cargo/item-words'
import { useCampaign } from '../stores/campaign'
import SearchField from '../ui/SearchField.vue'
import { useGoods } from './use-goods'

const campaign = useCampaign()
const { search, shelves } = useGoods()
</script>

<!-- Every item on offer, searchable. The slot gives the cells after each name. -->
<template>
  <SearchField v-model="search" label="Search the goods" />
  <div class="goods scrolls">
    <table class="table">
      <tbody v-for="shelf in shelves" :key="shelf.title">
        <tr>
          <th colspan="3" scope="rowgroup" class="shelf">
            <span class="eyebrow">{{ shelf.title }}</span>
          </th>
        </tr>
        <tr v-for="item in shelf.items" :key="item.id" :aria-label="item.name">
          <th scope="row" :title="itemWords(item, campaign.rules)">
            {{ item.name }} <span v-if="item.lb > 0" class="small faded figures">{{ weight(item.lb) }}</span>
          </th>
          <slot :item />
        </tr>
      </tbody>
    </table>
  </div>
  <p v-if="shelves.length === 0" class="faded">No item matches your search.</p>
</template>

<style scoped>
.goods {
  position: relative;
  flex: 0 1 auto;
}

.table th,
.table :slotted(td) {
  padding-block: 2px;
}

.table .shelf {
  padding-top: var(--space-3);
}

.table tbody:first-child .shelf {
  padding-top: 0;
}
</style>
