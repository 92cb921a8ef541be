<script setup lang="ts">
import { Anchor, Archive, Flag } from '@lucide/vue'
import { computed } from 'vue'
import { counted, listed } from '@shared/basics/text/words'
import { homewardWords } from '@shared/fights/aftermath/homeward'
import { everyone, nameOf } from '@shared/fights/encounters/fight'
import { vesselsMet } from '@shared/fights/encounters/standing'
import { isUnderWay } from '@shared/records/encounters'
import AppButton from '../../ui/AppButton.vue'
import EmptyState from '../../ui/EmptyState.vue'
import NoticeBox from '../../ui/NoticeBox.vue'
import { useFight } from '../use-fight'
import AftermathTile from './AftermathTile.vue'

const { fight, give } = useFight()
const vessels = computed(() => vesselsMet(fight.value))
const homeward = computed(() => homewardWords(fight.value))
const passing = computed(() => {
  const names = everyone(fight.value).flatMap((one) => (one.body.kind === 'stranger' ? [nameOf(fight.value, one)] : []))
  return names.length > 3 ? counted(names.length, 'one-off ship') : listed(names)
})
</script>

<template>
  <EmptyState
    v-if="fight.encounter.stage === 'prepared'"
    :icon="Flag"
    title="Not fought yet"
    text="After the fight, come here to see the losses and take prizes."
  >
    <AppButton kind="primary" :to="`/encounters/${fight.encounter.id}/run`">Run the encounter</AppButton>
  </EmptyState>
  <template v-else>
    <NoticeBox v-if="isUnderWay(fight.encounter)" class="row">
      <p class="grow">The encounter is still under way. A prize taken now fights on the party's side.</p>
      <AppButton :icon="Flag" @click="give({ type: 'encounter.end' })">End the encounter</AppButton>
    </NoticeBox>
    <NoticeBox v-else class="row">
      <p class="grow">
        Damage, lost sailors and used shot are already recorded on the campaign's ships.
        <template v-if="passing">Closing the encounter removes {{ passing }}.</template>
        <template v-if="homeward"> You can return {{ homeward }} when you close it.</template>
      </p>
      <div class="stack tight closers">
        <AppButton :icon="Archive" @click="give({ type: 'encounter.close' })">Close the encounter</AppButton>
        <AppButton v-if="homeward" :icon="Anchor" @click="give({ type: 'encounter.close', toPort: true })">
          Close, and return to port
        </AppButton>
      </div>
    </NoticeBox>
    <ul class="stack" aria-label="Who took part">
      <AftermathTile v-for="one in vessels" :key="one.id" :one />
    </ul>
  </template>
</template>

<style scoped>
.closers {
  flex: none;
}
</style>
