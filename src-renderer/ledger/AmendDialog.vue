<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { amended, changesTo } from '@shared/campaign/corrections/amendable'
import { asItWas, commandToday } from '@shared/campaign/corrections/as-it-was'
import type { Mistake, Sent } from '@shared/campaign/corrections/mistake'
import { unproxied } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import { byName } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import SentForm from './amend/SentForm.vue'
import { subjectOf } from './amend/subjects'
import ChangePreview from './ChangePreview.vue'

const { mistake, which } = defineProps<{ mistake: Mistake; which: { line: number } | { entry: number } }>()
const campaign = useCampaign()
const today = campaign.state
const first = commandToday(today, mistake)

/** What the form starts from. Choosing another ship or thing starts it again, with what has been typed. */
const sent = shallowRef(first)
const starts = ref(0)
const held = shallowRef<Command | null>(null)
const untouched = ref<string>()

const state = computed(() => asItWas(today, mistake, sent.value))
const ship = computed(() => state.value.ships[String(sent.value.ship)])
const ships = computed(() => [...new Map([...campaign.ships, ship.value!].map((one) => [one.id, one])).values()])
const subject = computed(() => subjectOf(state.value, sent.value, ship.value))

function take(command: Command | null): void {
  held.value = command && unproxied(command)
  if (starts.value === 0) untouched.value ??= JSON.stringify(command)
}

function choose(key: string, id: string | undefined): void {
  sent.value = amended(state.value, { ...sent.value, ...held.value } as Sent, { [key]: id })
  held.value = null
  starts.value++
}

const amendment = (form: Command): Command => ({ type: 'log.amend', ...which, changes: changesTo(first, form) })
const command = computed(() =>
  held.value && JSON.stringify(held.value) !== untouched.value ? amendment(held.value) : null,
)
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="Amend it"
    description="Change it to what it should have been. Everything that happened later stays."
    action="Amend"
    :width="580"
    :command
  >
    <p class="book prose">{{ mistake.summary }}</p>
    <div v-if="ship" class="halves">
      <SelectField
        :model-value="ship.id"
        label="Ship"
        :options="byName(ships)"
        @update:model-value="choose('ship', $event)"
      />
      <SelectField
        v-if="subject"
        :model-value="subject.chosen?.id"
        :label="subject.label"
        :options="byName(subject.things)"
        @update:model-value="choose(subject.key, $event)"
      />
    </div>
    <SentForm :key="starts" :amending="{ sent, take, amendment }" :state :ship :thing="subject?.chosen" />
    <ChangePreview :outcome working />
  </CommandDialog>
</template>
