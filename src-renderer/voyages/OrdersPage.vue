<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { capitalised, readFigure, signed } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import type { Voyage } from '@shared/records/voyages'
import { isOn } from '@shared/rulebooks/rules'
import { PLOTTING } from '@shared/sea/voyages/instruments'
import { navigatorOf } from '@shared/sea/voyages/navigator'
import { paceOn } from '@shared/sea/voyages/outlook'
import { companyOf } from '@shared/sea/voyages/voyages'
import { milesWords, placeName, shipWords } from '@shared/sea/voyages/words'
import { modifierWhy } from '@shared/ships/crew/skills'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import CommittedField from '../ui/CommittedField.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import PanelCard from '../ui/PanelCard.vue'
import ActivitiesPanel from './ActivitiesPanel.vue'
import CompanyDialog from './CompanyDialog.vue'

const props = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
const isChoosing = ref(false)
const ships = computed(() => companyOf(campaign.state, props.voyage))
const navigator = computed(() => navigatorOf(campaign.state, ships.value, campaign.rules))

/** Text that is not a number is sent as typed, so that the refusal can quote it. */
const setting =
  (field: 'mph' | 'navigatorDc') =>
  (typed: string): Command => ({
    type: 'voyage.edit',
    voyage: props.voyage.id,
    [field]: typed === '' ? null : (readFigure(typed) ?? typed),
  })
</script>

<template>
  <div class="split" style="--aside: 270px">
    <div class="stack loose">
      <PanelCard title="Who sails" :hint="`${shipWords(ships)}, from ${placeName(campaign.state, voyage.origin)}.`">
        <div v-if="voyage.stage === 'planned'" class="row">
          <AppButton @click="isChoosing = true">Change ships or start port</AppButton>
        </div>
        <CommittedField
          label="Speed limit, in mph"
          placeholder="Full pace"
          :hint="`${milesWords(paceOn(campaign.state, voyage, campaign.rules))} a day in ordinary wind.`"
          :saved="String(voyage.mph ?? '')"
          :command="setting('mph')"
        />
      </PanelCard>
      <PanelCard v-if="isOn(campaign.rules, 'short-cuts')" title="The navigator">
        <p v-if="navigator">
          {{ capitalised(navigator.name) }}, at
          <ExplainedFigure :why="modifierWhy(navigator, PLOTTING)">{{ signed(navigator.modifier) }}</ExplainedFigure>.
        </p>
        <p v-else class="faded">There is nobody aboard to navigate.</p>
        <p v-if="voyage.percentSaved !== null">
          {{
            voyage.percentSaved > 0
              ? `Their course saves ${voyage.percentSaved}% of the time.`
              : 'They found no quicker course.'
          }}
        </p>
        <template v-else-if="voyage.navigatorDc !== null">
          <CommittedField
            label="DC to shorten the trip"
            :hint="`It is rolled once: now, or when the next day begins. Each point over the DC saves ${campaign.rules.sailing.navigator.percentPerPoint}% of the time. Clear the DC to skip the check.`"
            :saved="String(voyage.navigatorDc)"
            :command="setting('navigatorDc')"
          />
          <div class="row">
            <AppButton :icon="Dices" @click="send({ type: 'voyage.navigate', voyage: voyage.id })"
              >Roll the check now</AppButton
            >
          </div>
        </template>
        <div v-else-if="navigator" class="row">
          <AppButton
            @click="send({ type: 'voyage.edit', voyage: voyage.id, navigatorDc: campaign.rules.sailing.navigator.dc })"
          >
            Try to shorten the trip
          </AppButton>
        </div>
      </PanelCard>
    </div>
    <div v-if="isOn(campaign.rules, 'activities')" class="stack loose">
      <ActivitiesPanel
        v-for="ship in ships"
        :key="ship.id"
        :ship
        :title="ships.length > 1 ? ship.name : 'Daily activities'"
      />
    </div>
    <CompanyDialog v-if="isChoosing" :voyage @close="isChoosing = false" />
  </div>
</template>
