<script setup lang="ts">
import { CloudLightning, Dices, Plus, Swords } from '@lucide/vue'
import { computed, reactive, ref, shallowRef } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { peopleAboard } from '@shared/crew/skills'
import { eventTable } from '@shared/hazards/event-table'
import { hazardLimits, hazardRoller } from '@shared/hazards/hazard'
import { DANGERS, HAZARD_ROLES, type Danger, type HazardRole } from '@shared/hazards/schema'
import { isOn } from '@shared/rulebooks/rules'
import type { Ship } from '@shared/ships/schema'
import { capitalised, signed, spelledOut } from '@shared/text/words'
import { voyagesOf } from '@shared/voyages/voyages'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { byNameOr, byWord, type Option } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'
import VoyageList from './VoyageList.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const danger = ref<Danger>('ordinary')
const by = reactive<{ [Role in HazardRole]?: string | undefined }>({})
const event = ref<string | null>(null)
const lineId = shallowRef(0)

const voyages = computed(() => voyagesOf(campaign.state, props.ship))
const events = computed(() => eventTable(campaign.state, campaign.rules))
const limits = computed(() => hazardLimits(danger.value, campaign.rules))
/** Undoing takes it away again. */
const result = computed(() => campaign.books.log[lineId.value - 1])

function rollers(role: HazardRole): Option<string | undefined>[] {
  const { state, rules } = campaign
  return [undefined, ...peopleAboard(state, props.ship)].map((person) => {
    const roller = hazardRoller(state, props.ship, role, rules, person)
    const name = roller?.person?.name ?? 'Stock'
    return {
      value: person?.id,
      label: roller ? `${signed(roller.modifier)} ${name}${person ? ', standing in' : ''}` : 'Nobody: counts 0',
    }
  })
}

async function face(command: Command): Promise<void> {
  lineId.value = (await send(command))?.log[0]!.id ?? 0
}

const picked = (): Record<string, string> =>
  Object.fromEntries(Object.entries(by).flatMap(([role, id]) => (id ? [[role, id]] : [])))
</script>

<template>
  <div class="halves">
    <div class="stack loose">
      <PanelCard title="Her voyages">
        <template #actions><AppButton :icon="Plus" :to="`/voyages?plan=${ship.id}`">Plan a voyage</AppButton></template>
        <VoyageList v-if="voyages.length > 0" :voyages />
        <p v-else class="faded">None yet. Weather, hazards and events come unasked only on a voyage.</p>
      </PanelCard>
      <PanelCard
        v-if="isOn(campaign.rules, 'tairos')"
        title="A crew scene"
        hint="The players' checks take dice off a pool of damage."
      >
        <template #actions>
          <AppButton :icon="Swords" :to="`/ships/${ship.id}/scene`">{{
            ship.scene ? 'Go on with it' : 'Set a scene'
          }}</AppButton>
        </template>
      </PanelCard>
      <PanelCard v-if="events.length > 0" title="An event" hint="On its own, with no day passing.">
        <div class="row">
          <SelectField
            v-model="event"
            class="grow"
            label="Event"
            hide-label
            :options="byNameOr('One at random', events)"
          />
          <AppButton :icon="Dices" @click="face({ type: 'event.face', ship: ship.id, event: event ?? undefined })"
            >Meet it</AppButton
          >
        </div>
        <NoticeBox v-if="result?.type === 'event.face'">{{ result.summary }}</NoticeBox>
      </PanelCard>
    </div>
    <PanelCard
      v-if="isOn(campaign.rules, 'ships-and-sea')"
      title="A hazard day"
      hint="Six officers and the crew roll, with no day passing."
    >
      <SegmentedField v-model="danger" label="Danger" :options="byWord(DANGERS)" />
      <div class="fields" style="--field-width: 150px">
        <SelectField
          v-for="role in HAZARD_ROLES"
          :key="role"
          v-model="by[role]"
          :label="capitalised(spelledOut(role))"
          :options="rollers(role)"
        />
      </div>
      <p class="small faded">
        She needs {{ limits.partial }} to escape disaster, {{ limits.unharmed }} to be unharmed and
        {{ limits.great }} for a great success.
      </p>
      <div class="row">
        <AppButton
          kind="primary"
          :icon="CloudLightning"
          @click="face({ type: 'hazard.face', ship: ship.id, danger, by: picked() })"
          >Face the hazard</AppButton
        >
      </div>
      <NoticeBox v-if="result?.type === 'hazard.face'">{{ result.summary }}</NoticeBox>
    </PanelCard>
  </div>
</template>
