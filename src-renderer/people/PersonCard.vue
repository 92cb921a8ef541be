<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { abilityModifier } from '@shared/basics/dice/abilities'
import { namesake } from '@shared/basics/lookup'
import { formatMoney } from '@shared/basics/money/money'
import { capitalised, counted, signed } from '@shared/basics/text/words'
import type { Person } from '@shared/records/crew'
import { ABILITIES } from '@shared/records/designs'
import { needsManacite } from '@shared/ships/crew/manacite'
import { berthOf, postWords } from '@shared/ships/crew/people'
import { proficiencyBonus } from '@shared/ships/crew/skills'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import { withCapital } from '@shared/basics/text/say'

const props = defineProps<{ person: Person }>()
const emit = defineEmits<{ edit: [] }>()
const campaign = useCampaign()

const ship = computed(() => berthOf(campaign.state, props.person.id)?.ship)
const post = computed(() => withCapital(postWords(campaign.state, props.person.id)).text)
const owner = computed(() => namesake(campaign.owners, props.person.name))

const hint = computed(() => {
  const { level, isPlayerCharacter } = props.person
  return `Level ${level}${isPlayerCharacter ? ' player character' : ''} · proficiency bonus ${signed(proficiencyBonus(props.person))}`
})

const lines = computed(() => {
  const { ac, hp, proficiencies, expertise, wage, spellSlots, hasOtherSource } = props.person
  const source = hasOtherSource && needsManacite(campaign.rules) ? ', without Manacite' : ''
  return Object.entries({
    AC: String(ac ?? 'Not set'),
    HP: String(hp ?? 'Not set'),
    Proficient: capitalised(proficiencies.filter((one) => !expertise.includes(one)).join(', ')),
    Expertise: capitalised(expertise.join(', ')),
    Wage: wage > 0 ? `${formatMoney(wage)} a day` : 'None',
    Spells: spellSlots > 0 ? `${counted(spellSlots, 'slot')} a day for repairs${source}` : '',
  }).filter(([, text]) => text !== '')
})
</script>

<template>
  <PanelCard :title="person.name" :hint>
    <template #actions>
      <AppButton :icon="Pencil" @click="emit('edit')">Edit</AppButton>
      <AppButton
        kind="quiet"
        :icon="Trash2"
        :label="`Delete ${person.name}`"
        @click="send({ type: 'person.delete', person: person.id })"
      />
    </template>
    <dl class="facts">
      <div v-for="ability in ABILITIES" :key="ability">
        <dt class="eyebrow">{{ ability }}</dt>
        <dd class="figures">
          {{ person.abilities[ability] }} ({{ signed(abilityModifier(person.abilities[ability])) }})
        </dd>
      </div>
    </dl>
    <dl class="lines">
      <dt class="faded">Role</dt>
      <dd>
        <RouterLink v-if="ship && !ship.archived" :to="`/ships/${ship.id}/crew`">{{ post }}</RouterLink>
        <template v-else>{{ post }}</template>
      </dd>
      <template v-for="[label, text] in lines" :key="label">
        <dt class="faded">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </template>
      <template v-if="owner">
        <dt class="faded">Owner</dt>
        <dd><RouterLink :to="`/ledger/owners?owner=${owner.id}`">Their account in the ledger</RouterLink></dd>
      </template>
    </dl>
  </PanelCard>
</template>

<style scoped>
.facts {
  --fact-width: 56px;
}

.facts dd {
  font-size: inherit;
}

.lines {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-1) var(--space-4);
}
</style>
