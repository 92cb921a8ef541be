<script setup lang="ts">
import { Dices, Pause, Play, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { counted, figure } from '@shared/basics/text/words'
import type { Build } from '@shared/records/modifications'
import type { Ship } from '@shared/records/ships'
import { fittingName } from '@shared/ships/modifications/fitting'
import { workersFor } from '@shared/shipyard/repairs/workers'
import { useCampaign } from '../stores/campaign'
import { usePreview } from '../stores/preview'
import { send } from '../stores/send'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import MeterBar from '../ui/MeterBar.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const props = defineProps<{ ship: Ship; build: Build }>()
const campaign = useCampaign()
/** Unset until the GM picks someone other than the last builder. */
const by = ref<string | null>()

const workers = computed(() => workersFor(campaign.state, props.ship))
const name = computed(() => fittingName(props.ship, props.build.fitting))
const isDockyards = computed(() => props.build.worker === 'dockyard')
const which = computed(() => ({ ship: props.ship.id, mod: props.build.fitting.id }))
const builder = computed(
  () => workers.value.find(({ id }) => id === (by.value === undefined ? props.build.byId : by.value))?.id ?? null,
)
const check = computed(() => ({ type: 'mod.build' as const, ...which.value, by: builder.value ?? undefined }))
const next = usePreview(() => (isDockyards.value ? null : check.value))

const menu = computed(() => [
  ...(props.build.worker === null
    ? [{ label: 'Make a check each day, as days pass', icon: Play, run: () => send({ ...check.value, later: true }) }]
    : []),
  ...(props.build.worker === 'crew'
    ? [{ label: 'Stop the daily checks', icon: Pause, run: () => send({ type: 'mod.stop', ...which.value }) }]
    : []),
  {
    label: 'Abandon the work (no refund)',
    icon: Trash2,
    run: () => send({ type: 'mod.stop', ...which.value, abandon: true }),
  },
])
</script>

<template>
  <li class="stack tight" :aria-label="`Work on ${name}`">
    <div class="row">
      <b class="grow">{{ name }}</b>
      <ActionMenu :label="`More for the work on ${name}`" :items="menu" />
    </div>
    <MeterBar
      label="Progress"
      kind="load"
      :value="build.successes"
      :max="build.successesNeeded"
      :marks="Array.from({ length: Math.min(20, build.successesNeeded - 1) }, (_, done) => done + 1)"
    />
    <p v-if="isDockyards" class="small faded">
      {{ figure(build.successes) }} of {{ counted(build.successesNeeded, 'day') }} in a dockyard.
      {{ build.restarts ? 'If she leaves port, the time starts again.' : '' }}
    </p>
    <template v-else>
      <p class="small faded">
        {{ figure(build.successes) }} of {{ counted(build.successesNeeded, 'success', 'successes') }} at DC
        {{ build.dc }} · {{ figure(build.wasted) }} material wasted{{ build.worker ? ' · a check each day' : '' }}
      </p>
      <p v-if="next.refusal" class="small harm">{{ next.refusal }}</p>
      <div class="row">
        <SelectField
          v-if="workers.length > 0"
          :model-value="builder"
          class="grow"
          label="Builder"
          hide-label
          :options="byNameOr('Best aboard', workers)"
          @update:model-value="by = $event"
        />
        <AppButton :icon="Dices" :disabled="!next.outcome" @click="send(check)">Make a check</AppButton>
      </div>
    </template>
  </li>
</template>
