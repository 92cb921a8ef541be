<script setup lang="ts">
import { computed, ref } from 'vue'
import { creatureOf, everyone, shipOf } from '@shared/fights/encounters/fight'
import type { Combatant } from '@shared/records/encounters'
import CreatureBlockView from '../../creatures/CreatureBlockView.vue'
import { useCampaign } from '../../stores/campaign'
import CommandDialog from '../../ui/CommandDialog.vue'
import FoldedPart from '../../ui/FoldedPart.vue'
import { byNameOr } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useFight } from '../use-fight'
import { formFor, orderFrom, type Kind } from './combatant-form'
import CreatureFields from './CreatureFields.vue'
import StationFields from './StationFields.vue'
import StrangerFields from './StrangerFields.vue'

const { kind, one } = defineProps<{ kind: Kind; /** Given to change someone who is there. */ one?: Combatant }>()
const campaign = useCampaign()
const { fight, addressed } = useFight()
const start = formFor(fight.value, kind, one)
const form = ref(formFor(fight.value, kind, one))

const TITLES = {
  ship: 'A ship of the campaign',
  stranger: 'A one-off ship',
  monster: 'A sea monster',
  character: 'A character',
}
const present = new Set(everyone(fight.value).map((other) => shipOf(fight.value, other)?.id))
const ships = campaign.ships.filter(({ id }) => !present.has(id))
const creature = one && creatureOf(one)
const person = computed(() => campaign.state.people[(one ? creatureOf(one)?.personId : form.value.person) ?? ''])

const command = computed(() => {
  const order = orderFrom(form.value, start, kind, one)
  return order && addressed(order)
})
</script>

<template>
  <CommandDialog
    :title="one ? start.name : TITLES[kind]"
    :description="
      !one && kind === 'stranger'
        ? 'She exists only in this encounter, unless she is captured or you keep her afterwards.'
        : undefined
    "
    :action="one ? 'Save' : 'Add'"
    :width="780"
    :command
  >
    <SelectField
      v-if="kind === 'ship' && !one"
      v-model="form.ship"
      label="Ship"
      :options="byNameOr('Choose one', ships)"
    />
    <StrangerFields v-else-if="kind === 'stranger' && !one" v-model="form" />
    <div v-else-if="kind !== 'ship'" class="fields">
      <SelectField
        v-if="kind === 'character' && !one"
        v-model="form.person"
        label="Person"
        :options="byNameOr('Someone else', campaign.people)"
      />
      <TextField v-model="form.name" label="Name" :placeholder="start.name" />
    </div>
    <CreatureFields v-if="kind === 'monster' || kind === 'character'" v-model="form" :kind :start :person />
    <StationFields v-model="form" :kind :one :start />
    <FoldedPart v-if="creature?.species" title="Stat block"><CreatureBlockView :creature /></FoldedPart>
  </CommandDialog>
</template>
