<script setup lang="ts">
import { CloudLightning } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import { capitalised, signed, spelledOut } from '@shared/basics/text/words'
import { GROUP_KINDS, GROUP_RESULTS, type GroupKind } from '@shared/records/group-hazards'
import type { HazardRole } from '@shared/records/hazards'
import type { Ship } from '@shared/records/ships'
import { groupRoller, postsFor, type GroupPost } from '@shared/sea/hazards/group-check'
import { groupHazardWords, outcomeWords } from '@shared/sea/hazards/group-words'
import { crewRoll } from '@shared/ships/crew/quality'
import { peopleAboard, skillWords } from '@shared/ships/crew/skills'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import type { Option } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SelectField from '../ui/SelectField.vue'
import TagChip from '../ui/TagChip.vue'
import ZeroField from '../ui/ZeroField.vue'
import { useResult } from './use-result'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const { result, roll } = useResult()
const kind = ref<GroupKind>(props.ship.hazards[0]?.kind ?? 'storm')
const dc = ref(props.ship.hazards[0]?.dc ?? campaign.rules.groupHazards.dangerDcs.ordinary)
const by = reactive<{ [Role in HazardRole]?: string | undefined }>({})

const kinds = computed(() =>
  GROUP_KINDS.map((value) => ({ value, label: campaign.rules.groupHazards.kinds[value].name })),
)
const posts = computed(() => postsFor(kind.value, campaign.rules))

function rollers(post: GroupPost): Option<string | undefined>[] {
  const { state, rules } = campaign
  return [undefined, ...(post.role === 'captain' ? [] : peopleAboard(state, props.ship))].map((person) => {
    const roller = groupRoller(state, props.ship, post, rules, person)
    const name = roller?.person?.name ?? 'Standard officer'
    return {
      value: person?.id,
      label: roller ? `${signed(roller.modifier)} ${name}${person ? ', as substitute' : ''}` : 'Nobody: fails',
    }
  })
}

function face(): Promise<void> {
  const picked = Object.fromEntries(posts.value.flatMap(({ role }) => (by[role] ? [[role, by[role]]] : [])))
  return roll({ type: 'hazard.group', ship: props.ship.id, kind: kind.value, dc: dc.value, by: picked })
}
</script>

<template>
  <PanelCard
    title="A group check"
    :hint="`These officers roll, and the crew rolls at ${signed(crewRoll(ship, campaign.rules).score)}. No day passes.`"
  >
    <div v-for="hazard in ship.hazards" :key="hazard.kind" class="row spread">
      <TagChip tone="harm">Not over: {{ groupHazardWords(hazard, campaign.rules) }}</TagChip>
      <AppButton @click="send({ type: 'hazard.end', ship: ship.id, kind: hazard.kind })">End it</AppButton>
    </div>
    <div class="fields" style="--field-width: 150px">
      <SelectField v-model="kind" label="Kind of hazard" :options="kinds" />
      <ZeroField v-model="dc" label="Hazard DC" :min="0" />
    </div>
    <div class="fields" style="--field-width: 150px">
      <SelectField
        v-for="post in posts"
        :key="post.role"
        v-model="by[post.role]"
        :label="capitalised(spelledOut(post.role))"
        :hint="skillWords(post.skill)"
        :options="rollers(post)"
      />
    </div>
    <div class="row">
      <AppButton kind="primary" :icon="CloudLightning" @click="face">Roll the group check</AppButton>
    </div>
    <NoticeBox v-if="result">{{ result }}</NoticeBox>
    <div class="small faded">
      <p v-for="one in GROUP_RESULTS" :key="one">
        <b>{{ capitalised(spelledOut(one)) }}.</b> {{ outcomeWords(kind, one, campaign.rules) }}
      </p>
    </div>
  </PanelCard>
</template>
