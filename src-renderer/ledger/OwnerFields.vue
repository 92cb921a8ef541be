<script setup lang="ts">
import NumberField from '../ui/NumberField.vue'
import { blankOwner, type OwnerRow } from './owner-rows'
import OwnerRows from './OwnerRows.vue'

const rows = defineModel<OwnerRow[]>({ required: true })
</script>

<template>
  <OwnerRows
    v-slot="{ row, who }"
    v-model="rows"
    noun="owner"
    adding="Add an owner"
    placeholder="A person, the party, a guild"
    :blank="blankOwner"
  >
    <div class="shares">
      <NumberField v-model="row.shares" :label="`Shares of ${who}`" hide-label :min="1" placeholder="1" />
      <span class="faded">{{ row.shares === 1 ? 'share' : 'shares' }}</span>
    </div>
  </OwnerRows>
</template>

<style scoped>
.shares {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 48px;
  gap: var(--space-2);
}

span {
  line-height: var(--control);
}
</style>
