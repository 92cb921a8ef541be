<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import { contentsOf } from '@shared/papers/interchange/share/pack-words'
import type { Book } from '@shared/rulebooks/in-use'
import { PROCEDURES } from '@shared/rulebooks/procedures'
import { isBookOn, isOn } from '@shared/rulebooks/rules'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import PanelCard from '../ui/PanelCard.vue'

const props = defineProps<{ book: Book }>()
const emit = defineEmits<{ choose: [] }>()
const campaign = useCampaign()
const pack = computed(() => campaign.state.ruleChoices.packs.find(({ id }) => id === props.book.id))
const isUsed = computed(() => isBookOn(campaign.rules, props.book.id))
const off = computed(() => props.book.procedures.filter((one) => !isOn(campaign.rules, one)))
</script>

<template>
  <PanelCard class="rulebook" :title="book.title" :hint="book.credit">
    <template v-if="pack" #actions>
      <AppButton
        kind="quiet"
        :icon="Trash2"
        :label="`Remove ${book.title}`"
        @click="send({ type: 'pack.remove', pack: book.id })"
      />
    </template>
    <div class="stack tight grow">
      <p v-if="book.brings" class="book">{{ book.brings }}{{ pack ? '' : '.' }}</p>
      <p v-if="pack" class="small faded">{{ capitalised(contentsOf(pack)) }}. Version {{ pack.version }}.</p>
      <p v-if="isUsed && off.length > 0" class="small faded">
        Turned off: {{ off.map((one) => PROCEDURES[one].name).join(', ') }}.
      </p>
    </div>
    <div class="use row">
      <CheckField
        class="grow"
        :model-value="isUsed"
        :label="`Use ${book.title}`"
        @update:model-value="send({ type: 'rulebook.set', book: book.id, on: $event })"
      />
      <AppButton
        v-if="isUsed && book.procedures.length > 0"
        :aria-label="`Rules in ${book.title}`"
        @click="emit('choose')"
      >
        Rules…
      </AppButton>
    </div>
  </PanelCard>
</template>

<style scoped>
.rulebook {
  overflow-wrap: anywhere;
}

.use {
  min-height: var(--control);
}
</style>
