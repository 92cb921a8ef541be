<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import type { SeaEvent } from '@shared/records/hazards'
import { checkWords, eventTable, harmWords, isOwnEvent } from '@shared/sea/hazards/event-table'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import { openedByLink } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import EventDialog from './EventDialog.vue'
import PerilTable from './PerilTable.vue'
import RowButtons from './RowButtons.vue'

const campaign = useCampaign()
const events = computed(() => eventTable(campaign.state, campaign.rules))
const editing = shallowRef<SeaEvent | 'new' | null>(null)
openedByLink({ event: () => (editing.value = 'new') })
</script>

<template>
  <PanelCard
    title="Events at sea"
    :hint="`Each day of a voyage, each ship has a ${campaign.rules.seaEvents.percent}% chance of an event. All are equally likely.`"
  >
    <template #actions><AppButton :icon="Plus" @click="editing = 'new'">Add your own</AppButton></template>
    <PerilTable v-if="events.length > 0" :headings="['Event', 'Check', 'On a failure']">
      <tr v-for="event in events" :key="event.id">
        <th scope="row">
          <b>{{ event.name }}</b>
          <p class="book faded prose">
            <i>{{ event.text }}</i>
          </p>
        </th>
        <td>{{ checkWords(event) }}</td>
        <td>{{ capitalised(harmWords(event)) }}</td>
        <td class="snug">
          <RowButtons
            v-if="isOwnEvent(campaign.state, event)"
            :name="event.name"
            :remove="{ type: 'event.delete', event: event.id }"
            @edit="editing = event"
          />
        </td>
      </tr>
    </PerilTable>
    <p v-else class="faded">
      The rulebooks that are on bring no events. Add your own, or turn on "Events at sea" in Of Ships and the Sea.
    </p>
    <EventDialog v-if="editing" :event="editing === 'new' ? undefined : editing" @close="editing = null" />
  </PanelCard>
</template>
