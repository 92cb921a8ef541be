<script setup lang="ts">
import { computed, reactive } from 'vue'
import { everyone, nameOf, shipOf } from '@shared/fights/encounters/fight'
import { isVessel } from '@shared/fights/encounters/standing'
import { groupName, inGroups } from '@shared/fights/turns/groups'
import CommandDialog from '../../ui/CommandDialog.vue'
import NumberField from '../../ui/NumberField.vue'
import { useFight } from '../use-fight'

const { fight, addressed } = useFight()
// The players call theirs out, so they come first.
const present = inGroups(
  everyone(fight.value)
    .filter(({ isWaiting }) => !isWaiting)
    .sort((a, b) => Number(isVessel(a)) - Number(isVessel(b))),
).map((group) => ({ one: group[0]!, name: group.length > 1 ? groupName(group) : nameOf(fight.value, group[0]!) }))
const isVelocity = fight.value.encounter.style === 'velocity'
const totals = reactive<Record<string, number | null>>(Object.fromEntries(present.map(({ one }) => [one.id, null])))

const { initiative } = fight.value.rules.encounters.velocity
const description = `Type the totals that your players call out. ${isVelocity ? `Ships act on initiative ${initiative}. The rest are` : 'The rest are'} rolled for you.`

const command = computed(() =>
  addressed({
    type: 'fight.initiative',
    totals: Object.fromEntries(Object.entries(totals).filter((entry): entry is [string, number] => entry[1] !== null)),
  }),
)
</script>

<template>
  <CommandDialog title="Roll initiative" :description action="Start the fight" :width="560" :command>
    <div class="fields totals">
      <NumberField
        v-for="{ one, name } in present"
        :key="one.id"
        v-model="totals[one.id]!"
        :label="name"
        :title="name"
        :placeholder="isVelocity && shipOf(fight, one) ? initiative : 'Rolled'"
        :min="-100"
        :max="200"
      />
    </div>
  </CommandDialog>
</template>

<style scoped>
.totals {
  grid-template-columns: repeat(3, minmax(0, 1fr));
}

.totals :deep(label) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
