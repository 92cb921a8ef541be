<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { ROLES, type Role } from '@shared/records/crew'
import { ABILITIES, DAMAGE_TYPES } from '@shared/records/designs'
import type { Harm, SeaEvent } from '@shared/records/hazards'
import { SEA_TOOLS, SKILLS } from '@shared/records/proficiencies'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byWord, type Option } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const HARMS: (Option<Harm> & { dice?: string })[] = [
  { value: 'nothing', label: 'The GM decides' },
  { value: 'hull', label: 'The hull is damaged', dice: 'Damage' },
  { value: 'component', label: 'A random component is damaged', dice: 'Damage' },
  { value: 'quality', label: 'Quality falls', dice: 'Quality lost' },
  { value: 'sickness', label: 'Quality falls for some days', dice: 'Days' },
  { value: 'pests', label: 'Disadvantage until port' },
  { value: 'hands', label: 'Sailors are lost', dice: 'Sailors' },
  { value: 'delay', label: 'The ship does not move that day' },
]

const { event } = defineProps<{ event?: SeaEvent | undefined }>()
const form = reactive({
  name: event?.name ?? '',
  text: event?.text ?? '',
  role: (event ? (event.check?.role ?? null) : 'captain') as Role | null,
  ability: event?.check?.ability ?? 'wis',
  proficiency: (event?.check?.proficiency ?? 'water vehicles') as string,
  dc: (event?.check?.dc ?? 15) as number | null,
  harm: event?.harm ?? 'nothing',
  dice: event?.dice ?? '4d10',
  damageType: event?.damageType ?? 'bludgeoning',
  quality: (event?.quality ?? 1) as number | null,
})
const diceLabel = computed(() => HARMS.find(({ value }) => value === form.harm)!.dice)

const command = computed((): Command | null => {
  const { role, ability, proficiency, dc, quality, ...given } = form
  if (!given.name.trim() || dc === null || quality === null) return null
  return {
    type: 'event.define',
    event: event?.id,
    ...given,
    quality,
    check: role && { role, ability, proficiency, dc },
  }
})
</script>

<template>
  <CommandDialog
    :title="event?.name ?? 'An event of your own'"
    :action="event ? 'Save' : 'Add event'"
    :command
    :width="640"
  >
    <TextField v-model="form.name" label="Name" />
    <TextField v-model="form.text" label="Text to read out" multiline />
    <div class="fields">
      <SelectField
        v-model="form.role"
        label="Who makes the check"
        :options="[{ value: null, label: 'No check' }, ...byWord(ROLES)]"
      />
      <template v-if="form.role">
        <SelectField v-model="form.ability" label="Ability" :options="byWord(ABILITIES)" />
        <SelectField
          v-model="form.proficiency"
          label="Proficiency"
          :options="byWord([...SEA_TOOLS, ...Object.keys(SKILLS)])"
        />
        <NumberField v-model="form.dc" label="DC" :min="0" :max="100" />
      </template>
    </div>
    <div class="halves">
      <SelectField v-model="form.harm" :label="form.role ? 'On a failure' : 'What it does'" :options="HARMS" />
      <div class="fields">
        <TextField v-if="diceLabel" v-model="form.dice" :label="diceLabel" />
        <SelectField
          v-if="diceLabel === 'Damage'"
          v-model="form.damageType"
          label="Type"
          :options="byWord(DAMAGE_TYPES)"
        />
        <NumberField v-if="form.harm === 'sickness'" v-model="form.quality" label="Quality lost" :min="0" :max="100" />
      </div>
    </div>
  </CommandDialog>
</template>
