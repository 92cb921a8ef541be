<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { active } from '@shared/basics/lookup'
import type { OwnHazard } from '@shared/records/hazards'
import { hazardKinds, hazardTerms, hazardLossWords } from '@shared/sea/hazards/terms'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import { openedByLink } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import HazardDialog from './HazardDialog.vue'
import PerilTable from './PerilTable.vue'
import RowButtons from './RowButtons.vue'
import { isOn } from '@shared/rulebooks/rules'
import GroupHazardTable from './GroupHazardTable.vue'

const RESULTS = [
  { result: 'partial', under: 'unharmed' },
  { result: 'disaster', under: 'partial' },
] as const

const campaign = useCampaign()
const editing = shallowRef<{ hazard?: OwnHazard }>()
openedByLink({ hazard: () => (editing.value = {}) })
const rows = computed(() =>
  [undefined, ...active(hazardKinds(campaign.state))].map((own) => ({
    own,
    terms: hazardTerms(own, 'ordinary', campaign.rules),
  })),
)
</script>

<template>
  <div class="stack loose">
    <GroupHazardTable v-if="isOn(campaign.rules, 'group-hazards')" />
    <PanelCard
      title="Hazards at sea"
      :hint="`Put a hazard on a stretch of a route. A mild hazard needs totals that are ${campaign.rules.hazards.dangerShift} lower. A severe one needs totals that are ${campaign.rules.hazards.dangerShift} higher.`"
    >
      <template #actions><AppButton :icon="Plus" @click="editing = {}">Add your own</AppButton></template>
      <PerilTable :headings="['Hazard', 'A partial disaster', 'A disaster']">
        <tr v-for="{ own, terms } in rows" :key="own?.id ?? ''">
          <th scope="row">
            <b>{{ own?.name ?? 'From the rulebook' }}</b>
            <p class="book faded prose">
              <i>{{ own?.text ?? 'Storms, reefs, ice and other hazards.' }}</i>
            </p>
          </th>
          <td v-for="{ result, under } in RESULTS" :key="result">
            <p>
              <b>Under {{ terms.limits[under] }}.</b> {{ hazardLossWords(terms, result) }}.
            </p>
            <p class="book faded prose">
              <i>{{ terms[result].text }}</i>
            </p>
          </td>
          <td class="snug">
            <RowButtons
              v-if="own && campaign.state.hazards[own.id]"
              :name="own.name"
              :remove="{ type: 'hazard.delete', hazard: own.id }"
              @edit="editing = { hazard: own }"
            />
          </td>
        </tr>
      </PerilTable>
      <HazardDialog v-if="editing" :hazard="editing.hazard" @close="editing = undefined" />
    </PanelCard>
  </div>
</template>
