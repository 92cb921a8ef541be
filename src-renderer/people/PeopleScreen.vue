<script setup lang="ts">
import { Plus, Users } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { capitalised, hasWords, spelledOut } from '@shared/basics/text/words'
import type { Person, Role } from '@shared/records/crew'
import { isMoreLethal } from '@shared/rulebooks/rules'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { openedByLink } from '../ui/links'
import { usePicked } from '../ui/picked'
import PickList from '../ui/PickList.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SearchField from '../ui/SearchField.vue'
import PersonCard from './PersonCard.vue'
import PersonDialog from './PersonDialog.vue'
import RolesPanel from './RolesPanel.vue'
import WoundsPanel from './WoundsPanel.vue'

const campaign = useCampaign()
const editing = shallowRef<{ person?: Person }>()
openedByLink({ person: () => (editing.value = {}) })
const typed = ref('')
const picked = usePicked('person', () => campaign.people)
const person = computed(() => campaign.people.find(({ id }) => id === picked.value))

const roles = computed(
  () =>
    new Map(
      campaign.ships.flatMap(({ crew }) =>
        crew.berths.map(({ personId, roles }): [string, Role[]] => [personId, roles]),
      ),
    ),
)
const roleOf = ({ id }: Person): string => capitalised(spelledOut(roles.value.get(id)?.[0] ?? ''))

const groups = computed(() =>
  [
    ...campaign.ships.map(({ name, crew }) => ({
      title: name,
      people: crew.berths.map(({ personId }) => campaign.state.people[personId]!),
    })),
    { title: 'Ashore', people: campaign.people.filter(({ id }) => !roles.value.has(id)) },
  ].map(({ title, people }) => ({
    title,
    items: people.filter((one) => hasWords(`${one.name} ${roleOf(one)} ${title}`, typed.value)),
  })),
)
</script>

<template>
  <ScreenFrame title="People" subtitle="Player characters, officers, and anyone who makes a check" fills>
    <template #actions>
      <AppButton :icon="Users" to="/people/party">Add the party</AppButton>
      <AppButton kind="primary" :icon="Plus" @click="editing = {}">New person</AppButton></template
    >
    <div v-if="person" class="people browser">
      <div class="stack">
        <SearchField v-model="typed" label="Search people" />
        <PickList v-slot="{ item }" v-model="picked" label="People" :groups>
          <span class="faded">{{ roleOf(item) }}</span>
        </PickList>
      </div>
      <div :key="person.id" class="stack loose">
        <PersonCard :person @edit="editing = { person }" />
        <WoundsPanel v-if="isMoreLethal(campaign.rules)" :person />
        <RolesPanel :person />
      </div>
    </div>
    <EmptyState
      v-else
      :icon="Users"
      title="No people yet"
      text="Add the player characters and the officers who matter. Standard (unnamed) officers can fill every other role."
    >
      <AppButton kind="primary" :icon="Users" to="/people/party">Type them in a table</AppButton>
    </EmptyState>
    <PersonDialog
      v-if="editing"
      :person="editing.person"
      @done="editing.person || (picked = campaign.people.at(-1)!.id)"
      @close="editing = undefined"
    />
  </ScreenFrame>
</template>

<style scoped>
.people {
  --aside: 260px;
}
</style>
