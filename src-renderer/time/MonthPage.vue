<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { monthPage } from '@shared/basics/calendar/month-page'
import { comingDue } from '@shared/campaign/days/due'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'

const campaign = useCampaign()
const today = computed(() => campaign.state.day)
const viewed = ref(today.value)
watch(today, (day) => (viewed.value = day))

const page = computed(() => monthPage(campaign.state.calendar, viewed.value))
const dues = computed(() => comingDue(campaign.state))
const dueOn = (day: number): string => dues.value.flatMap((due) => (due.day === day ? [due.text] : [])).join('\n')
</script>

<template>
  <div class="stack tight">
    <div class="row spread">
      <AppButton
        kind="quiet"
        :icon="ChevronLeft"
        data-repeats
        label="The month before"
        @click="viewed = page.days[0]!.day - 1"
      />
      <h3 class="clipped">{{ page.title }}</h3>
      <AppButton
        kind="quiet"
        :icon="ChevronRight"
        data-repeats
        label="The month after"
        @click="viewed = page.days.at(-1)!.day + 1"
      />
    </div>
    <ol :style="{ gridTemplateColumns: `repeat(${page.columns}, 1fr)` }" :aria-label="page.title">
      <li
        v-for="{ day, number } in page.days"
        :key="day"
        class="figures small"
        :class="{ faded: day < today, due: dueOn(day) }"
        :aria-current="day === today ? 'date' : undefined"
        :title="dueOn(day) || undefined"
      >
        {{ number }}
      </li>
    </ol>
  </div>
</template>

<style scoped>
ol {
  display: grid;
  gap: 2px;
}

li {
  display: grid;
  height: 30px;
  border-radius: var(--space-1);
  background: var(--wash);
  place-items: center;
}

li.faded {
  background: none;
}

.due {
  background: var(--caution-wash);
  box-shadow: inset 0 -2px var(--caution);
  font-weight: 600;
}

[aria-current] {
  background: var(--accent-fill);
  color: var(--on-accent);
  font-weight: 600;
}
</style>
