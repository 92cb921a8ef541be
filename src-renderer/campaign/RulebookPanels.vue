<script setup lang="ts">
import { BOOK_IDS, BOOKS } from '@shared/rulebooks/books'
import { isBookOn } from '@shared/rulebooks/rules'
import { useCampaign } from '../stores/campaign'
import { askDicePreference } from '../stores/preferences'
import { send } from '../stores/send'
import CheckField from '../ui/CheckField.vue'
import PanelCard from '../ui/PanelCard.vue'

const campaign = useCampaign()
const askDice = askDicePreference()
</script>

<template>
  <p class="faded">
    Turn a rulebook on to use its designs, goods and rules. Turning it off does not change your ships or the ledger.
  </p>
  <div class="rulebooks">
    <PanelCard v-for="book in BOOK_IDS" :key="book" :title="BOOKS[book].title" :hint="BOOKS[book].credit">
      <p class="book grow">{{ BOOKS[book].brings }}.</p>
      <CheckField
        :model-value="isBookOn(campaign.rules, book)"
        :label="`Use ${BOOKS[book].title}`"
        @update:model-value="send({ type: 'rulebook.set', book, on: $event })"
      />
    </PanelCard>
  </div>
  <PanelCard title="Dice" hint="For every campaign on this computer.">
    <CheckField
      v-model="askDice"
      label="Ask for real dice at each roll"
      hint="You can then type each result, or let Harbormaster roll. If this is off, Harbormaster rolls everything."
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
