<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { FLEET_COLOURS, SIDES, type Fleet } from '@shared/records/fleets'
import { nextColour } from '@shared/ships/fleets/fleets'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import { byWord } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import TextField from '../ui/TextField.vue'

const { fleet } = defineProps<{ fleet?: Fleet }>()
const form = reactive({
  name: fleet?.name ?? '',
  colour: fleet?.colour ?? nextColour(useCampaign().state),
  side: fleet?.side ?? 'party',
})

const command = computed((): Command | null => {
  if (!form.name.trim()) return null
  return fleet ? { type: 'fleet.edit', fleet: fleet.id, ...form } : { type: 'fleet.add', ...form }
})
</script>

<template>
  <CommandDialog :title="fleet ? fleet.name : 'New fleet'" :action="fleet ? 'Save' : 'Add the fleet'" :command>
    <TextField v-model="form.name" label="Name" />
    <SegmentedField v-model="form.side" label="Side" :options="byWord(SIDES)" />
    <fieldset>
      <legend class="small faded">Colour</legend>
      <div class="row">
        <input
          v-for="(colour, name) in FLEET_COLOURS"
          :key="name"
          v-model="form.colour"
          type="radio"
          name="colour"
          class="swatch"
          :value="colour"
          :aria-label="name"
          :style="{ background: colour }"
        />
      </div>
    </fieldset>
  </CommandDialog>
</template>

<style scoped>
legend {
  margin-bottom: var(--space-1);
  padding: 0;
  font-weight: 500;
}

input.swatch {
  width: 28px;
  height: 28px;
  border-radius: 50%;
  outline-offset: 4px;
  appearance: none;
  cursor: pointer;
}

.swatch:checked {
  box-shadow:
    0 0 0 2px var(--paper),
    0 0 0 4px var(--ink);
}
</style>
