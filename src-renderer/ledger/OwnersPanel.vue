<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { ref } from 'vue'
import { accountName } from '@shared/ledger/accounts'
import type { Ship } from '@shared/ships/schema'
import { counted } from '@shared/text/words'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import OwnersDialog from './OwnersDialog.vue'

defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const isEditing = ref(false)
</script>

<template>
  <PanelCard title="Owners">
    <template #actions
      ><AppButton kind="quiet" :icon="Pencil" label="Set her owners" @click="isEditing = true"
    /></template>
    <table v-if="ship.holdings.length > 0" class="table">
      <tbody>
        <tr v-for="holding in ship.holdings" :key="holding.ownerId">
          <th scope="row">{{ accountName(campaign.state, holding.ownerId) }}</th>
          <td class="figures">{{ counted(holding.shares, 'share') }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="faded">Nobody owns her yet. Give her owners, and her chest can be paid out by shares.</p>
    <OwnersDialog v-if="isEditing" :ship @close="isEditing = false" />
  </PanelCard>
</template>
