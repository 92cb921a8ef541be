<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { capitalised, counted, signed } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import type { Proficiency } from '@shared/records/proficiencies'
import type { Ship } from '@shared/records/ships'
import { playersOf, SCENE_SKILLS } from '@shared/sea/scenes/players'
import { sceneRoller } from '@shared/sea/scenes/scene'
import type { Standing } from '@shared/sea/scenes/standing'
import { moraleBonus } from '@shared/ships/crew/quality'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import { useCommandForm } from '../ui/command-form'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import { byName } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const CREW = 'crew'

const props = defineProps<{ ship: Ship; standing: Standing }>()
const campaign = useCampaign()

const people = computed(() => playersOf(campaign.state, props.ship))
const by = ref(props.ship.crew.berths[0]?.personId ?? CREW)
const skill = ref<Proficiency | null>(null)
const shown = ref<number | null>(null)
const advantage = ref(false)
const disadvantage = ref(false)
watch(
  () => props.standing,
  ({ hindrancesOwed }) => (disadvantage.value = hindrancesOwed > 0),
  { immediate: true },
)

const person = computed(() => people.value.find(({ id }) => id === by.value))
const rollers = computed(() => [
  ...byName(people.value),
  { value: CREW, label: `The crew, ${counted(props.standing.crewRollsLeft, 'roll')} left` },
])
const skills = computed(() =>
  SCENE_SKILLS.map((name) => ({
    name,
    isUsed: props.standing.skillsUsed.includes(name),
    modifier: person.value ? sceneRoller(person.value, name).modifier : moraleBonus(props.ship, campaign.rules),
  })),
)

const { refusal, canSubmit, submit } = useCommandForm((): Command | null =>
  person.value && !skill.value
    ? null
    : {
        type: 'scene.check',
        ship: props.ship.id,
        by: person.value?.id ?? CREW,
        skill: skill.value ?? undefined,
        advantage: advantage.value,
        disadvantage: disadvantage.value,
        rolls: { check: [shown.value] },
      },
)

async function roll(): Promise<void> {
  if (!(await submit())) return
  // Round the table, and then the crew.
  if (person.value) by.value = people.value[people.value.indexOf(person.value) + 1]?.id ?? CREW
  skill.value = shown.value = null
  advantage.value = false
}
</script>

<template>
  <form class="stack" @submit.prevent="roll">
    <SelectField v-model="by" label="Who acts" :options="rollers" />
    <fieldset class="skills">
      <legend class="unseen">Skill</legend>
      <label
        v-for="{ name, isUsed, modifier } in skills"
        :key="name"
        class="hoverable row small"
        :class="{ used: isUsed }"
      >
        <input v-model="skill" class="unseen" type="radio" name="skill" :value="name" :disabled="isUsed && !!person" />
        <span class="grow clipped">{{ capitalised(name) }}</span>
        <span class="figures faded">{{ isUsed && person ? 'used' : signed(modifier) }}</span>
      </label>
    </fieldset>
    <div class="row wrap">
      <CheckField v-model="advantage" label="Advantage" />
      <CheckField v-model="disadvantage" label="Disadvantage" />
      <div class="throw row">
        <NumberField
          v-model="shown"
          class="die"
          label="The d20 shows"
          hide-label
          placeholder="d20"
          :min="1"
          :max="20"
        />
        <AppButton kind="primary" type="submit" :icon="Dices" :disabled="!canSubmit">
          {{ person && !skill ? 'Choose a skill' : shown === null ? 'Roll for me' : `Use ${shown}` }}
        </AppButton>
      </div>
    </div>
    <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
  </form>
</template>

<style scoped>
.skills {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(128px, 1fr));
  gap: var(--space-1);
}

.skills label {
  position: relative;
  gap: var(--space-1);
  padding: var(--space-1) 6px;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  cursor: pointer;
}

.skills label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.skills label:has(:focus-visible) {
  outline: 2px solid var(--focus);
}

.skills label:has(:disabled) {
  border-style: dashed;
  background: none;
  color: var(--faded);
  cursor: default;
}

.used:has(:disabled) .clipped {
  text-decoration: line-through;
}

.throw {
  margin-left: auto;
}

.die {
  width: 64px;
}
</style>
