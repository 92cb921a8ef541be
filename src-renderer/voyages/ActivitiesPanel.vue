<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, signed, spelledOut } from '@shared/basics/text/words'
import type { Ship } from '@shared/records/ships'
import { ACTIVITIES, type Activity } from '@shared/records/voyages'
import {
  ACTIVITY_WORDS,
  handsAboard,
  modifierAt,
  passivePerception,
  watchWhy,
  type Hand,
} from '@shared/sea/voyages/orders'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import type { Option } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SelectField from '../ui/SelectField.vue'

const props = defineProps<{ ship: Ship; title: string }>()
const campaign = useCampaign()
const hands = computed(() => handsAboard(campaign.state, props.ship, campaign.rules))

const nameOf = ({ person, role }: Hand): string => person?.name ?? `Standard ${spelledOut(role!)}`

function optionsFor(hand: Hand): Option<Activity>[] {
  return ACTIVITIES.map((value) => {
    const roll = modifierAt(value, hand, campaign.rules)
    const modifier = roll === null ? '' : `, ${signed(roll)}`
    return { value, label: `${ACTIVITY_WORDS[value].name}${modifier}` }
  })
}
</script>

<template>
  <PanelCard :title hint="What each person does on a day with no hazard or event.">
    <template #actions>
      <p class="small figures">
        <span class="faded">Passive Perception </span>
        <b
          ><ExplainedFigure :why="watchWhy(hands, ship, campaign.rules)">{{
            passivePerception(hands, ship, campaign.rules)
          }}</ExplainedFigure></b
        >
      </p>
    </template>
    <table v-if="hands.length > 0" class="table">
      <tbody>
        <tr v-for="hand in hands" :key="hand.who">
          <th scope="row">
            {{ nameOf(hand) }}
            <p v-if="hand.person && hand.role" class="small faded">{{ capitalised(spelledOut(hand.role)) }}</p>
          </th>
          <td class="snug">
            <SelectField
              class="activity"
              :model-value="hand.activity"
              :label="`Activity of ${nameOf(hand)}`"
              hide-label
              :options="optionsFor(hand)"
              @update:model-value="send({ type: 'activity.set', ship: ship.id, who: hand.who, activity: $event })"
            />
          </td>
          <td class="small faded">{{ ACTIVITY_WORDS[hand.activity].does }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="faded">She has no officers. Appoint some on the Crew tab, or use standard officers.</p>
  </PanelCard>
</template>

<style scoped>
th {
  width: 30%;
}

.activity {
  width: 164px;
}
</style>
