<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'

const emit = defineEmits<{ hide: [] }>()
const campaign = useCampaign()

const steps = computed(() => [
  {
    action: 'Add the first ship',
    text: 'Pick one of the designs, or drop a stat block or a file on this window.',
    to: '/ships/new',
    isDone: campaign.ships.length > 0,
  },
  {
    action: 'Add the party',
    text: 'Type one row for each player character. You can skip this step.',
    to: '/people/party?from=harbour',
    isDone: campaign.people.length > 0,
  },
  { action: 'Print the card', text: 'Save it as a PDF, or send it to a printer.', to: '/print', isDone: false },
])
const next = computed(() => steps.value.findIndex(({ isDone }) => !isDone))
</script>

<template>
  <PanelCard title="First steps" hint="These go away when you have printed a card.">
    <template #actions><AppButton kind="quiet" @click="emit('hide')">Hide the steps</AppButton></template>
    <ol class="tiles">
      <li v-for="({ action, text, to, isDone }, place) in steps" :key="to">
        <span class="mark figures" :class="{ done: isDone }">
          <Check v-if="isDone" :size="16" role="img" aria-label="Done" />
          <template v-else>{{ place + 1 }}</template>
        </span>
        <p v-if="isDone" class="finished faded">{{ action }}</p>
        <div v-else class="todo stack tight">
          <AppButton :kind="place === next ? 'primary' : 'plain'" :to>{{ action }}</AppButton>
          <p class="small faded">{{ text }}</p>
        </div>
      </li>
    </ol>
  </PanelCard>
</template>

<style scoped>
ol {
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-5);
}

li {
  display: flex;
  gap: var(--space-3);
}

.mark {
  display: grid;
  flex: none;
  width: var(--control);
  height: var(--control);
  border-radius: 50%;
  background: var(--wash);
  font-weight: 600;
  place-items: center;
}

.done {
  background: var(--good-wash);
  color: var(--good);
}

.finished {
  line-height: var(--control);
}

.todo {
  align-items: start;
}
</style>
