<script setup lang="ts">
import { BOOKS } from '@shared/rulebooks/books'
import { isOn } from '@shared/rulebooks/rules'
import { useCampaign } from '../stores/campaign'
import { askDicePreference } from '../stores/preferences'
import { send } from '../stores/send'
import CheckField from '../ui/CheckField.vue'
import PanelCard from '../ui/PanelCard.vue'
import { BOOK_IDS } from '@shared/records/state'

const campaign = useCampaign()
const askDice = askDicePreference()
</script>

<template>
  <p class="faded">
    A book's designs, goods and procedures are offered while it is on. Turning one off changes no ship and no entry in
    the ledger.
  </p>
  <div class="rulebooks">
    <PanelCard v-for="book in BOOK_IDS" :key="book" :title="BOOKS[book].title" :hint="BOOKS[book].credit">
      <p class="book grow">{{ BOOKS[book].brings }}.</p>
      <CheckField
        :model-value="isOn(campaign.rules, book)"
        :label="`Use ${BOOKS[book].title}`"
        @update:model-value="send({ type: 'rulebook.set', book, on: $event })"
      />
    </PanelCard>
  </div>
  <PanelCard title="Dice" hint="For every campaign on this computer.">
    <CheckField
      v-model="askDice"
      label="Stop for real dice at each roll"
      hint="You can type what the table rolled, or have it rolled for you. With this off, everything is rolled for you."
    />
  </PanelCard>
</template>

<style scoped>
.rulebooks {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-4);
}
</style>
