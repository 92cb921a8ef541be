<script setup lang="ts">
import type { Ship } from '@shared/records/ships'
import { shipsAlongside } from '@shared/ships/ports/ports'
import { useCampaign } from '../stores/campaign'
import NoticeBox from './NoticeBox.vue'
import { byName } from './options'
import SelectField from './SelectField.vue'
import { useAmending } from './amending'

const props = defineProps<{ ship: Ship }>()
const to = defineModel<string | undefined>({ required: true })
const campaign = useCampaign()
// An amendment is about an earlier day, when any ship may have been beside her.
const others = useAmending()
  ? campaign.ships.filter(({ id }) => id !== props.ship.id)
  : shipsAlongside(campaign.state, props.ship)
to.value ??= others[0]?.id
</script>

<template>
  <SelectField v-if="others.length > 0" v-model="to" label="To" :options="byName(others)" />
  <NoticeBox v-else>No other ship is in the same place as {{ ship.name }}. Move one there first.</NoticeBox>
</template>
