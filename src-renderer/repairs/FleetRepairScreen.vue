<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { counted, figure } from '@shared/basics/text/words'
import type { LogLine } from '@shared/records/log'
import { shipsOf } from '@shared/ships/fleets/fleets'
import { portOf } from '@shared/ships/ports/ports'
import { hpLost } from '@shared/ships/ship/damage'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import PanelCard from '../ui/PanelCard.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import BillDialog from './BillDialog.vue'
import QuoteTable from './QuoteTable.vue'
import RepairJobs from './RepairJobs.vue'

const props = defineProps<{ fleetId: string }>()
const campaign = useCampaign()
const bill = shallowRef<LogLine>()

const fleet = computed(() => campaign.fleets.find(({ id }) => id === props.fleetId))
const ships = computed(() => (fleet.value ? shipsOf(campaign.state, fleet.value) : []))
const damaged = computed(() => ships.value.filter((ship) => hpLost(ship) > 0))
</script>

<template>
  <ScreenFrame
    :title="`Repair ${fleet?.name ?? 'a fleet'}`"
    :subtitle="`${counted(damaged.length, 'ship')} damaged. Ships in one port share its labour, and each pays from her own chest.`"
  >
    <template v-if="damaged.length > 0">
      <QuoteTable
        :request="{ shipIds: damaged.map(({ id }) => id), componentId: null, by: {} }"
        :command="(method, terms) => ({ type: 'fleet.repair', fleet: fleetId, method, ...terms })"
        @billed="bill = $event"
      />
      <RepairJobs :ships />
      <PanelCard title="Damaged ships" hint="Choose a ship to repair her separately.">
        <table class="table">
          <tbody>
            <tr v-for="ship in damaged" :key="ship.id">
              <th scope="row">
                <RouterLink :to="`/ships/${ship.id}/repair`">{{ ship.name }}</RouterLink>
              </th>
              <td class="faded">{{ portOf(campaign.state, ship)?.name ?? 'At sea' }}</td>
              <td class="figures">{{ figure(hpLost(ship)) }} HP lost</td>
            </tr>
          </tbody>
        </table>
      </PanelCard>
    </template>
    <EmptyState v-else :icon="ShieldCheck" title="No ship is damaged" text="There is nothing to repair in this fleet.">
      <AppButton to="/harbour">Back to the Harbour</AppButton>
    </EmptyState>
    <BillDialog v-if="bill" :line="bill" @close="bill = undefined" />
  </ScreenFrame>
</template>
