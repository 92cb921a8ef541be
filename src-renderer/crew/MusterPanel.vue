<script setup lang="ts">
import { UserMinus, UserPlus, UserRoundPen } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { capitalised, signed, spelledOut } from '@shared/basics/text/words'
import type { Role } from '@shared/records/crew'
import type { Ship } from '@shared/records/ships'
import { musterOf, ROLE_SKILLS, type Post } from '@shared/ships/crew/muster'
import { postWords } from '@shared/ships/crew/people'
import { skillWords, type Roller } from '@shared/ships/crew/skills'
import PersonDialog from '../people/PersonDialog.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import PanelCard from '../ui/PanelCard.vue'
import TagChip from '../ui/TagChip.vue'

/** Anyone further down is appointed from the People screen. */
const BEST_FEW = 8

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const adding = ref<{ role?: Role }>()
const muster = computed(() => musterOf(campaign.state, props.ship, campaign.rules))
const idle = computed(() =>
  props.ship.crew.berths.flatMap(({ personId, roles }) =>
    roles.length === 0 ? [campaign.state.people[personId]!] : [],
  ),
)

const appoint = (role: Role, { person }: Roller): unknown =>
  send({ type: 'crew.appoint', ship: props.ship.id, person: person!.id, role })

const menu = ({ role, holders, unfit, candidates }: Post): MenuItem[] => [
  ...candidates.slice(0, BEST_FEW).map((one) => ({
    label: `${signed(one.modifier)} ${one.name}, ${postWords(campaign.state, one.person!.id).toString().replace(` of ${props.ship.name}`, '')}`,
    run: () => appoint(role, one),
  })),
  { label: 'Someone new…', icon: UserPlus, run: () => (adding.value = { role }) },
  ...[...holders, ...unfit].map(({ person }) => ({
    label: `Remove ${person!.name} from this role`,
    icon: UserMinus,
    run: () => send({ type: 'crew.relieve', person: person!.id, role }),
  })),
]
</script>

<template>
  <PanelCard title="Officers" hint="The best person in each role rolls.">
    <template #actions><AppButton :icon="UserPlus" @click="adding = {}">New person</AppButton></template>
    <table class="table">
      <tbody>
        <tr v-for="post in muster" :key="post.role">
          <th scope="row">
            <b>{{ capitalised(spelledOut(post.role)) }}</b>
            <p class="small faded">{{ skillWords(ROLE_SKILLS[post.role]) }}</p>
          </th>
          <td class="who">
            <p v-for="{ name, person } in post.holders" :key="name" class="clipped" :title="name">
              <RouterLink class="book quiet-link" :to="`/people?person=${person!.id}`">{{ name }}</RouterLink>
            </p>
            <p v-for="{ person, why } in post.unfit" :key="person.id" class="small unfit">
              <RouterLink class="quiet-link" :to="`/people?person=${person.id}`">{{ person.name }}</RouterLink>
              {{ why }}.
            </p>
            <p v-if="post.stock" class="book faded"><i>Standard officer</i></p>
            <TagChip v-if="post.modifier === null" tone="caution">Empty</TagChip>
            <p v-if="post.better" class="small faded clipped" :title="post.better.name">
              {{ signed(post.better.modifier) }} with {{ post.better.name }}
            </p>
          </td>
          <td class="figures">
            <b v-if="post.modifier !== null"
              ><ExplainedFigure :why="post.why">{{ signed(post.modifier) }}</ExplainedFigure></b
            >
          </td>
          <td class="snug">
            <ActionMenu :label="`Choose the ${spelledOut(post.role)}`" :items="menu(post)">
              <AppButton kind="quiet" :icon="UserRoundPen" :label="`Choose the ${spelledOut(post.role)}`" />
            </ActionMenu>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="idle.length > 0" class="run-on">
      <span class="faded">Also aboard:</span>
      <RouterLink v-for="{ id, name } in idle" :key="id" class="book quiet-link" :to="`/people?person=${id}`">{{
        name
      }}</RouterLink>
    </p>
    <CheckField
      :model-value="ship.crew.stockOfficers"
      label="Standard officers"
      :hint="`Unnamed officers fill the empty roles, with ${signed(campaign.rules.crew.stockOfficerModifier)} on every check.`"
      @update:model-value="send({ type: 'crew.set', ship: ship.id, stockOfficers: $event })"
    />
    <PersonDialog v-if="adding" :ship-id="ship.id" :role="adding.role" @close="adding = undefined" />
  </PanelCard>
</template>

<style scoped>
.table :is(th, td) {
  padding: var(--space-1) var(--space-2) var(--space-1) 0;
}

.table th {
  padding-right: var(--space-3);
  white-space: nowrap;
}

.unfit {
  color: var(--caution);
}

/* A long name is clipped, and does not widen the table. */
.who {
  width: 55%;
  max-width: 0;
}
</style>
