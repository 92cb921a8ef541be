<script setup lang="ts">
import { FileInput, Package } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { allBooks, openRivalries, type Book } from '@shared/rulebooks/in-use'
import { useCampaign } from '../stores/campaign'
import { askDicePreference } from '../stores/preferences'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import { useDialog } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import RadioLines from '../ui/RadioLines.vue'
import ProceduresDialog from './ProceduresDialog.vue'
import RulebookCard from './RulebookCard.vue'
import SavePackDialog from './SavePackDialog.vue'

const campaign = useCampaign()
const askDice = askDicePreference()
const dialog = useDialog('pack')
const choosing = shallowRef<Book | null>(null)
const rivalries = computed(() => openRivalries(campaign.rules.inUse))
</script>

<template>
  <div class="row">
    <p class="faded grow">Turning a rulebook off does not change your ships or the ledger.</p>
    <AppButton :icon="FileInput" to="/import">Add or update a pack</AppButton>
    <AppButton :icon="Package" @click="dialog = 'pack'">Save as a pack…</AppButton>
  </div>
  <div class="rulebooks">
    <RulebookCard v-for="book in allBooks(campaign.rules.inUse)" :key="book.id" :book @choose="choosing = book" />
  </div>
  <PanelCard v-if="rivalries.length > 0" title="Where your rulebooks differ">
    <div class="rulebooks">
      <RadioLines
        v-for="{ question, options, followed } in rivalries"
        :key="question"
        :model-value="followed"
        :label="question"
        :options
        @update:model-value="send({ type: 'procedure.pick', procedure: $event })"
      />
    </div>
  </PanelCard>
  <div class="rulebooks switches">
    <PanelCard title="Gunpowder" hint="For this campaign.">
      <CheckField
        :model-value="campaign.rules.inUse.noGunpowder"
        label="No gunpowder"
        hint="Takes cannon, firearms and powder out of markets and random ships. Boarding stays, and your ships keep what they have."
        @update:model-value="send({ type: 'gunpowder.set', on: !$event })"
      />
    </PanelCard>
    <PanelCard title="Dice" hint="For every campaign on this computer.">
      <CheckField
        v-model="askDice"
        label="Ask for real dice at each roll"
        hint="You can then type each result, or let Harbormaster roll. If this is off, Harbormaster rolls everything."
      />
    </PanelCard>
  </div>
  <ProceduresDialog v-if="choosing" :book="choosing" @close="choosing = null" />
  <SavePackDialog v-if="dialog" @close="dialog = null" />
</template>

<style scoped>
.rulebooks {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-4);
}

.switches {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
</style>
