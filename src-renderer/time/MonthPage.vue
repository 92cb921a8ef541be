<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { monthPage, type MonthPage } from '@shared/basics/calendar/month-page'
import { comingDue } from '@shared/campaign/days/due'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'

const campaign = useCampaign()
const today = computed(() => campaign.state.day)
const viewed = ref(today.value)
watch(today, (day) => (viewed.value = day))

const page = computed(() => monthPage(campaign.state.calendar, viewed.value))
const dues = computed(() => comingDue(campaign.state))
const duesOn = (day: number): string[] => dues.value.flatMap((due) => (due.day === day ? [due.text] : []))
const columns = computed(() => ({ gridTemplateColumns: `repeat(${page.value.columns}, minmax(0, 1fr))` }))

function notesOn({ day, fullMoons, newMoons }: MonthPage['days'][number]): string {
  return [
    ...fullMoons.map((moon) => `${moon} is full.`),
    ...newMoons.map((moon) => `${moon} is new.`),
    ...duesOn(day),
  ].join('\n')
}
</script>

<template>
  <div class="stack tight">
    <div class="row spread">
      <AppButton
        kind="quiet"
        :icon="ChevronLeft"
        data-repeats
        label="Previous month"
        @click="viewed = page.days[0]!.day - 1"
      />
      <h3 class="clipped">{{ page.title }}</h3>
      <AppButton
        kind="quiet"
        :icon="ChevronRight"
        data-repeats
        label="Next month"
        @click="viewed = page.days.at(-1)!.day + 1"
      />
    </div>
    <div v-if="page.weekdays.length > 0" class="week small faded" :style="columns" aria-hidden="true">
      <span v-for="(weekday, place) in page.weekdays" :key="place" class="clipped" :title="weekday">{{
        weekday.length > 4 ? weekday.slice(0, 3) : weekday
      }}</span>
    </div>
    <ol :style="columns" :aria-label="page.title">
      <li
        v-for="one in page.days"
        :key="one.day"
        class="figures small"
        :class="{ faded: one.day < today, due: duesOn(one.day).length > 0 }"
        :style="one.number === 1 ? { gridColumnStart: page.firstColumn + 1 } : undefined"
        :aria-current="one.day === today ? 'date' : undefined"
        :title="notesOn(one) || undefined"
      >
        {{ one.number }}
        <i
          v-if="one.fullMoons.length + one.newMoons.length > 0"
          class="moon"
          :class="{ full: one.fullMoons.length > 0 }"
        />
      </li>
    </ol>
    <p v-if="campaign.state.calendar.moons.length > 0" class="row tight small faded">
      <i class="moon full" /> Full moon <i class="moon second" /> New moon
    </p>
  </div>
</template>

<style scoped>
ol,
.week {
  display: grid;
  gap: 2px;
  text-align: center;
}

.moon {
  width: 8px;
  height: 8px;
  border: 1px solid var(--faded);
  border-radius: 50%;
  background: var(--spine);
}

.moon.full {
  background: var(--on-accent);
}

.second {
  margin-left: var(--space-2);
}

li .moon {
  position: absolute;
  top: 2px;
  right: 2px;
}

li {
  position: relative;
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
