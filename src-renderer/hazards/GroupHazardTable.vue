<script setup lang="ts">
import { capitalised, spelledOut } from '@shared/basics/text/words'
import { GROUP_KINDS, GROUP_RESULTS } from '@shared/records/group-hazards'
import { outcomeWords, postWords } from '@shared/sea/hazards/group-words'
import { useCampaign } from '../stores/campaign'
import PanelCard from '../ui/PanelCard.vue'

const campaign = useCampaign()
</script>

<template>
  <PanelCard title="Hazards as group checks" hint="Each officer named here rolls against the DC, and so does the crew.">
    <table class="table">
      <thead>
        <tr>
          <th class="who">Hazard</th>
          <th v-for="result in GROUP_RESULTS" :key="result">{{ capitalised(spelledOut(result)) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="kind in GROUP_KINDS" :key="kind">
          <th scope="row">
            <b>{{ campaign.rules.groupHazards.kinds[kind].name }}</b>
            <p v-for="post in postWords(kind, campaign.rules)" :key="post" class="small faded">{{ post }}</p>
          </th>
          <td v-for="result in GROUP_RESULTS" :key="result">{{ outcomeWords(kind, result, campaign.rules) }}</td>
        </tr>
      </tbody>
    </table>
  </PanelCard>
</template>

<style scoped>
table {
  table-layout: fixed;
}

.who {
  width: 30%;
}

tbody :is(th, td) {
  vertical-align: top;
}
</style>
