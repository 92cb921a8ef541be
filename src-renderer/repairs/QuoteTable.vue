<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { LogLine } from '@shared/records/log'
import type { MethodId } from '@shared/records/repairs'
import { portOf } from '@shared/ships/ports/ports'
import { overlaps } from '@shared/shipyard/repairs/jobs'
import { METHODS } from '@shared/shipyard/repairs/methods'
import type { QuoteRequest } from '@shared/shipyard/repairs/quote'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import PanelCard from '../ui/PanelCard.vue'
import QuoteRow from './QuoteRow.vue'
import { useQuotes } from './use-quotes'

export interface Terms {
  later: boolean
  buyMaterial: boolean
  replace: boolean
}

const props = defineProps<{
  request: QuoteRequest
  command: (method: MethodId, terms: Terms) => Command
  /** A prop and not an event, because a full repair takes this table off the screen first. */
  onBilled: (line: LogLine) => void
}>()
const campaign = useCampaign()
const buyMaterial = shallowRef(true)
const replaces = shallowRef(true)
const ships = computed(() => props.request.shipIds.map((id) => campaign.state.ships[id]!))
const running = computed(() =>
  ships.value.flatMap(({ repairJobs }) => repairJobs.filter((job) => overlaps(job, props.request))),
)
const keepsJobs = computed(() => running.value.length > 0 && !replaces.value)
const replaceLabel = computed(() =>
  running.value.length === 1
    ? `Replace the ${METHODS[running.value[0]!.method].name.toLowerCase()} job that is running`
    : `Replace the ${running.value.length} jobs that are running`,
)
const { quotes, isStale, isRough } = useQuotes(() => ({
  ...props.request,
  buysMaterial: buyMaterial.value,
  keepsJobs: keepsJobs.value,
}))
const openFirst = computed(() => quotes.value?.toSorted((a, b) => Number(!a.estimate) - Number(!b.estimate)))
const isSending = shallowRef(false)

const scale = computed(() => {
  const most = (key: 'days' | 'total'): number =>
    Math.max(0, ...(quotes.value ?? []).map(({ estimate }) => estimate?.[key].high ?? 0))
  return { days: most('days'), total: most('total') }
})

async function order(method: MethodId, later: boolean): Promise<void> {
  // A click on figures that have just been overtaken would pay a price that was never shown.
  if (isSending.value || isStale.value) return
  isSending.value = true
  const line = (
    await send(
      props.command(method, { later, buyMaterial: buyMaterial.value, replace: later && replaces.value }),
    ).finally(() => (isSending.value = false))
  )?.log[0]
  if (line?.papers?.bill) props.onBilled(line)
}
</script>

<template>
  <PanelCard title="What it will cost, and how long it will take" :aria-busy="isRough">
    <template #actions>
      <CheckField
        v-if="ships.some((ship) => portOf(campaign.state, ship))"
        v-model="buyMaterial"
        class="small"
        label="A shipwright buys material as needed"
      />
    </template>
    <CheckField
      v-if="running.length > 0"
      v-model="replaces"
      :label="replaceLabel"
      :hint="
        replaces ? 'Each quote is for the work that is left.' : 'Each quote is for all the jobs together, old and new.'
      "
    />
    <div v-if="quotes" class="quotes">
      <p class="column small faded">Method</p>
      <p class="column small faded">Time</p>
      <p class="column small faded">Cost, with wages and food</p>
      <ul>
        <QuoteRow v-for="quote in openFirst" :key="quote.method" :quote :scale>
          <template #by><slot name="by" :quote /></template>
          <AppButton
            v-if="!keepsJobs"
            class="now"
            :kind="quote.isCheapest ? 'primary' : 'plain'"
            :disabled="isStale"
            @click="order(quote.method, false)"
          >
            {{ METHODS[quote.method].triesOnce ? 'Try 1 day' : 'Do it now' }}
          </AppButton>
          <AppButton :disabled="isStale" title="The work continues as days pass" @click="order(quote.method, true)">{{
            running.length === 0 ? 'Start a job' : replaces ? 'Replace job' : 'Add job'
          }}</AppButton>
          <slot name="more" :quote :buy-material />
        </QuoteRow>
      </ul>
    </div>
    <p v-else class="faded">Working it out…</p>
    <p v-if="quotes?.length === 0" class="faded">
      Every rulebook is off, so there are no repair methods. You can still use Heal on the Stat block tab.
    </p>
    <p class="small faded">
      These are estimates: 80% of repairs are in the range shown. If you repair now, you pay only for the work, and the
      date does not change. Upkeep is paid as days pass{{
        ships.some(({ holdings }) => holdings.length === 0) ? '. A ship with no owners pays none' : ''
      }}.
    </p>
  </PanelCard>
</template>

<style scoped>
.quotes {
  display: grid;
  grid-template-columns: minmax(128px, 3fr) minmax(140px, 4fr) minmax(200px, 6fr) auto;
  gap: 0 var(--space-4);
}

.column {
  padding-bottom: var(--space-2);
  font-weight: 500;
}

ul {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  border-bottom: 1px solid var(--rule);
}

.now {
  width: 88px;
}
</style>
