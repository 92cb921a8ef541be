<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { ACTION_TARGETS } from '@shared/fights/officers/aims'
import { officerOffers } from '@shared/fights/officers/offers'
import type { Ship } from '@shared/records/ships'
import { damagedParts } from '@shared/ships/ship/damage'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import { byName } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import OfferWords from './OfferWords.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const offers = computed(() => officerOffers(campaign.state, props.ship, campaign.rules, null))
const key = ref(offers.value[0]?.key)
const component = ref(damagedParts(props.ship)[0]?.id)
const offer = computed(() => offers.value.find((one) => one.key === key.value))
const repairs = computed(
  () => offer.value && ACTION_TARGETS[offer.value.action] === 'part' && component.value !== undefined,
)

const command = computed((): Command | null =>
  offer.value
    ? {
        type: 'officer.act',
        ship: props.ship.id,
        action: offer.value.action,
        by: offer.value.by,
        component: repairs.value ? component.value : undefined,
      }
    : null,
)
</script>

<template>
  <CommandDialog
    :title="`${ship.name}'s officer actions`"
    description="Use this outside an encounter. Each action can be used once between rests."
    action="Use the action"
    :width="500"
    :command
  >
    <template v-if="offer">
      <SelectField
        v-model="key"
        label="Officer action"
        :options="offers.map((one) => ({ value: one.key, label: one.label }))"
      />
      <OfferWords :offer />
      <SelectField v-if="repairs" v-model="component" label="Repair" :options="byName(damagedParts(ship))" />
      <div class="row">
        <AppButton @click="send({ type: 'officer.rest', ship: ship.id, rest: 'short' })">Take a short rest</AppButton>
        <AppButton @click="send({ type: 'officer.rest', ship: ship.id, rest: 'long' })">Take a long rest</AppButton>
      </div>
    </template>
    <p v-else class="faded">Nobody aboard holds a role with an officer action.</p>
  </CommandDialog>
</template>
