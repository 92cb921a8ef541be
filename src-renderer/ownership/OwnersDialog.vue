<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import { accountName } from '@shared/ships/ledger/accounts'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import { blankOwner, sharesFrom } from '../ledger/owner-rows'
import OwnerFields from '../ledger/OwnerFields.vue'

const { ship } = defineProps<{ ship: Ship }>()
const { state } = useCampaign()
const held = ship.holdings.map(({ ownerId, shares }) => ({ name: accountName(state, ownerId), shares }))
const rows = ref(held.length > 0 ? held : [blankOwner()])
</script>

<template>
  <CommandDialog
    :title="`Who owns ${ship.name}`"
    description="This sets who holds her shares. No money moves."
    action="Save"
    :command="{ type: 'shares.set', ship: ship.id, owners: sharesFrom(rows) }"
  >
    <OwnerFields v-model="rows" />
  </CommandDialog>
</template>
