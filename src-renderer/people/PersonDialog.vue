<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { capitalised, spelledOut } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import { ROLES, type Person, type Role } from '@shared/records/crew'
import { ABILITIES, type Ability } from '@shared/records/designs'
import { ALL_PROFICIENCIES } from '@shared/records/proficiencies'
import { needsManacite } from '@shared/ships/crew/manacite'
import { berthOf, EXTRA_ROLES } from '@shared/ships/crew/people'
import { isKnown } from '@shared/ships/ship/reveal'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NumberField from '../ui/NumberField.vue'
import { byNameOr, byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TagsField from '../ui/TagsField.vue'
import TextField from '../ui/TextField.vue'
import ZeroField from '../ui/ZeroField.vue'

const MAIN_ROLES = [{ value: null, label: 'None' }, ...byWord(ROLES.filter((role) => !EXTRA_ROLES.includes(role)))]

/** A new person can be given a ship and a role to start with. */
const { person, shipId, role } = defineProps<{ person?: Person; shipId?: string; role?: Role }>()
const campaign = useCampaign()
const post = person && berthOf(campaign.state, person.id)
const held = post?.berth.roles ?? (role ? [role] : [])

const form = reactive({
  name: person?.name ?? '',
  level: (person?.level ?? null) as number | null,
  ac: person?.ac ?? null,
  hp: person?.hp ?? null,
  isPlayerCharacter: person?.isPlayerCharacter ?? false,
  scores: { ...person?.abilities } as Partial<Record<Ability, number | null>>,
  proficiencies: [...(person?.proficiencies ?? [])],
  expertise: [...(person?.expertise ?? [])],
  wage: person?.wage ? formatMoney(person.wage) : '',
  spellSlots: person?.spellSlots ?? 0,
  hasOtherSource: person?.hasOtherSource ?? false,
  ship: post && !post.ship.archived ? post.ship.id : (shipId ?? null),
  role: held.find((one) => !EXTRA_ROLES.includes(one)) ?? null,
  extras: Object.fromEntries(EXTRA_ROLES.map((one) => [one, held.includes(one)])),
})

/** Until the box is touched, a new person is as secret as their ship. */
const chosen = ref(person?.revealed)
const revealed = computed({
  get: () => chosen.value ?? (form.ship === null || isKnown(campaign.state, campaign.state.ships[form.ship]!)),
  set: (ticked) => (chosen.value = ticked),
})

const command = computed((): Command | null => {
  const { scores, extras, ...given } = form
  if (!given.name.trim()) return null
  const fields = {
    ...given,
    revealed: revealed.value,
    level: given.level ?? 1,
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, scores[ability] ?? 10])),
    wage: given.wage.trim() || 0,
    role: given.ship === null ? null : given.role,
    also: EXTRA_ROLES.filter((one) => given.ship !== null && extras[one]),
  }
  return person ? { type: 'person.edit', person: person.id, ...fields } : { type: 'person.add', ...fields }
})
</script>

<template>
  <CommandDialog :title="person?.name ?? 'New person'" :action="person ? 'Save' : 'Add person'" :width="660" :command>
    <div class="first">
      <TextField v-model="form.name" label="Name" />
      <NumberField v-model="form.level" label="Level" :min="1" :max="20" placeholder="1" />
      <NumberField v-model="form.ac" label="AC" :min="0" />
      <NumberField v-model="form.hp" label="HP" :min="0" title="Maximum hit points" />
      <MoneyField v-model="form.wage" label="Daily wage" placeholder="None" />
      <ZeroField
        v-model="form.spellSlots"
        label="Spell slots"
        :min="0"
        title="Slots of level 2 or higher that they can spend on repairs each day"
      />
    </div>
    <div class="row wrap checks">
      <CheckField v-model="form.isPlayerCharacter" label="Player character" />
      <CheckField v-model="revealed" label="Revealed to the players" />
      <CheckField v-if="needsManacite(campaign.rules)" v-model="form.hasOtherSource" label="Casts without Manacite" />
    </div>
    <div class="scores fields">
      <NumberField
        v-for="ability in ABILITIES"
        :key="ability"
        :model-value="form.scores[ability] ?? null"
        :label="capitalised(ability)"
        :min="0"
        :max="30"
        placeholder="10"
        @update:model-value="form.scores[ability] = $event"
      />
    </div>
    <div class="fields">
      <TagsField v-model="form.proficiencies" label="Proficiencies" :suggestions="ALL_PROFICIENCIES" />
      <TagsField v-model="form.expertise" label="Expertise" :suggestions="ALL_PROFICIENCIES" />
    </div>
    <div class="fields">
      <SelectField v-model="form.ship" label="Ship" :options="byNameOr('Ashore', campaign.ships)" />
      <SelectField v-model="form.role" label="Role" :options="MAIN_ROLES" :disabled="form.ship === null" />
    </div>
    <div class="row wrap checks">
      <CheckField
        v-for="extra in EXTRA_ROLES"
        :key="extra"
        v-model="form.extras[extra]!"
        :label="`Also the ${spelledOut(extra)}`"
        :disabled="form.ship === null"
      />
    </div>
  </CommandDialog>
</template>

<style scoped>
.first {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 56px 56px 56px 110px 76px;
  align-items: start;
  gap: var(--space-3);
}

.scores {
  --field-width: 60px;
}

.checks {
  gap: var(--space-5);
}
</style>
