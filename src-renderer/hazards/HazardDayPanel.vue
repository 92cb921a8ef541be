<script setup lang="ts">
import { CloudLightning } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import { active } from '@shared/basics/lookup'
import { capitalised, signed, spelledOut } from '@shared/basics/text/words'
import { DANGERS, HAZARD_ROLES, type Danger, type HazardRole } from '@shared/records/hazards'
import type { Ship } from '@shared/records/ships'
import { hazardRoller } from '@shared/sea/hazards/hazard'
import { hazardKinds, limitsWords, hazardTerms } from '@shared/sea/hazards/terms'
import { peopleAboard } from '@shared/ships/crew/skills'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { byNameOr, byWord, type Option } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'
import { useResult } from './use-result'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const { result, roll } = useResult()
const danger = ref<Danger>('ordinary')
const kind = ref<string | null>(null)
const by = reactive<{ [Role in HazardRole]?: string | undefined }>({})

const kinds = computed(() => active(hazardKinds(campaign.state)))
const own = computed(() => kinds.value.find(({ id }) => id === kind.value))

function rollers(role: HazardRole): Option<string | undefined>[] {
  const { state, rules } = campaign
  return [undefined, ...peopleAboard(state, props.ship)].map((person) => {
    const roller = hazardRoller(state, props.ship, role, rules, person)
    const name = roller?.person?.name ?? 'Standard officer'
    return {
      value: person?.id,
      label: roller ? `${signed(roller.modifier)} ${name}${person ? ', as substitute' : ''}` : 'Nobody: counts 0',
    }
  })
}

function face(): Promise<void> {
  const picked = Object.fromEntries(Object.entries(by).flatMap(([role, id]) => (id ? [[role, id]] : [])))
  return roll({ type: 'hazard.face', ship: props.ship.id, hazard: own.value?.id, danger: danger.value, by: picked })
}
</script>

<template>
  <PanelCard title="A hazard day" hint="Six officers and the crew roll. No day passes.">
    <SelectField
      v-if="kinds.length > 0"
      v-model="kind"
      label="Hazard"
      :options="byNameOr('From the rulebook', kinds)"
    />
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
    <p class="small faded">She needs {{ limitsWords(hazardTerms(own, danger, campaign.rules).limits) }}.</p>
    <div class="row">
      <AppButton kind="primary" :icon="CloudLightning" @click="face">Roll the hazard checks</AppButton>
    </div>
    <NoticeBox v-if="result">{{ result }}</NoticeBox>
  </PanelCard>
</template>
