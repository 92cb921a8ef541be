<script setup lang="ts">
import { Plus, Users } from '@lucide/vue'
import { ref } from 'vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import EmptyState from '../ui/EmptyState.vue'
import { openedByLink } from '../ui/links'
import MoneyAmount from '../ui/MoneyAmount.vue'
import { usePicked } from '../ui/picked'
import PickList from '../ui/PickList.vue'
import TextField from '../ui/TextField.vue'
import OwnerStatement from './OwnerStatement.vue'

const campaign = useCampaign()
const ownerId = usePicked('owner', () => campaign.owners)
/** Null while no account is being opened. */
const name = ref<string | null>(null)
openedByLink({ account: () => (name.value = '') })
</script>

<template>
  <div v-if="ownerId" class="browser owners">
    <div class="stack">
      <PickList v-slot="{ item }" v-model="ownerId" label="Owners" :groups="[{ items: campaign.owners }]">
        <MoneyAmount :amount="campaign.whole.balances.get(item.id) ?? 0" />
      </PickList>
      <AppButton :icon="Plus" @click="name = ''">Add an owner</AppButton>
    </div>
    <div class="stack loose"><OwnerStatement :key="ownerId" :owner-id /></div>
  </div>
  <EmptyState
    v-else
    :icon="Users"
    title="No owners yet"
    text="An owner is a person, the party or a guild. Each one who holds shares has an account and a statement."
  >
    <AppButton :icon="Plus" @click="name = ''">Add an owner</AppButton>
  </EmptyState>
  <CommandDialog
    v-if="name !== null"
    title="Add an owner"
    action="Add owner"
    :command="name.trim() ? { type: 'owner.add', name } : null"
    @done="ownerId = campaign.owners.at(-1)!.id"
    @close="name = null"
  >
    <TextField v-model="name" label="Name" placeholder="A person, the party, a guild" />
  </CommandDialog>
</template>

<style scoped>
.owners {
  --aside: 250px;
}
</style>
