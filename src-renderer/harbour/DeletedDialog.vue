<script setup lang="ts">
import { computed } from 'vue'
import { deletedThings } from '@shared/campaign/deleted'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'

const campaign = useCampaign()
const deleted = computed(() => deletedThings(campaign.state))
</script>

<template>
  <AppDialog title="Deleted things" description="You can restore anything that you have deleted.">
    <table v-if="deleted.length > 0" class="table">
      <tbody>
        <tr v-for="thing in deleted" :key="thing.id">
          <th scope="row">{{ thing.name }}</th>
          <td class="faded">{{ thing.kind }}</td>
          <td class="snug">
            <AppButton :label="`Restore ${thing.name}`" @click="send(thing.restore)">Restore</AppButton>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="faded">Nothing has been deleted from this campaign.</p>
  </AppDialog>
</template>
