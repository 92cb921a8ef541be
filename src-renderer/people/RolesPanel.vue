<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, signed, spelledOut } from '@shared/basics/text/words'
import type { Person } from '@shared/records/crew'
import { ROLE_ADVICE, ROLE_SKILLS, rolesFor } from '@shared/ships/crew/muster'
import { berthOf } from '@shared/ships/crew/people'
import { modifierWhy } from '@shared/ships/crew/skills'
import { useCampaign } from '../stores/campaign'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import PanelCard from '../ui/PanelCard.vue'

const props = defineProps<{ person: Person }>()
const campaign = useCampaign()
const held = computed(() => berthOf(campaign.state, props.person.id)?.berth.roles ?? [])
const fits = computed(() => rolesFor(props.person))
</script>

<template>
  <PanelCard title="In each role" hint="Their modifier for each role's check, best first.">
    <ul class="roles tiles">
      <li v-for="fit in fits" :key="fit.role" class="row" :aria-current="held.includes(fit.role)">
        <div class="grow">
          <b>{{ capitalised(spelledOut(fit.role)) }}</b>
          <p class="small faded">{{ ROLE_ADVICE[fit.role] }}</p>
        </div>
        <b class="figures"
          ><ExplainedFigure :why="modifierWhy(fit, ROLE_SKILLS[fit.role])">{{
            signed(fit.modifier)
          }}</ExplainedFigure></b
        >
      </li>
    </ul>
  </PanelCard>
</template>

<style scoped>
.roles {
  --tile-width: 230px;
  gap: var(--space-2);
}

li {
  align-items: start;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
}

li[aria-current='true'] {
  background: var(--wash);
  box-shadow: inset 3px 0 var(--accent);
}
</style>
