<script setup lang="ts">
import { ChevronRight, Dices, Flag } from '@lucide/vue'
import { computed, onMounted, onUnmounted, ref } from 'vue'
import { useRouter } from 'vue-router'
import { canBePlayed } from '@shared/fights/boarding/tactics'
import { combatant } from '@shared/fights/encounters/fight'
import { isDecided } from '@shared/fights/encounters/verdict'
import { ROUNDS_IN_MINUTE } from '@shared/fights/sighting/chase'
import { groupName, restOfGroup } from '@shared/fights/turns/groups'
import { tacticWords } from '@shared/fights/turns/intents'
import { preference } from '../../stores/preferences'
import AppButton from '../../ui/AppButton.vue'
import CheckField from '../../ui/CheckField.vue'
import { useFight } from '../use-fight'
import InitiativeDialog from './InitiativeDialog.vue'

const { fight, give } = useFight()
const router = useRouter()
const isRolling = ref(false)
const complications = preference('chase-complications', false)
const encounter = computed(() => fight.value.encounter)
const holder = computed(() => (encounter.value.turnId ? combatant(fight.value, encounter.value.turnId) : undefined))
const canPlay = computed(() => holder.value !== undefined && canBePlayed(fight.value, holder.value))
const group = computed(() => restOfGroup(fight.value).filter((one) => canBePlayed(fight.value, one)))

const chase = (rounds?: number): unknown => give({ type: 'fight.chase', rounds, complications: complications.value })

async function end(): Promise<void> {
  const { id } = encounter.value
  if (await give({ type: 'encounter.end' })) await router.push(`/encounters/${id}/aftermath`)
}

function onKey({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
  const isTyping =
    (target as Element).closest('input:not([type=checkbox]), textarea, select, [role=menu]') ||
    document.querySelector('[role=dialog]')
  if (isTyping || ctrlKey || metaKey || altKey || repeat) return
  if (key === 'n') void give({ type: 'fight.next' })
  else if (key === 'p' && canPlay.value) void give({ type: 'fight.auto' })
  else if (key === 'g' && canPlay.value) void give({ type: 'fight.auto', group: true })
}
onMounted(() => window.addEventListener('keydown', onKey))
onUnmounted(() => window.removeEventListener('keydown', onKey))
defineExpose({ end })
</script>

<template>
  <div class="next" role="group" aria-label="What next">
    <template v-if="encounter.stage === 'sighting'">
      <CheckField v-model="complications" class="wide small" label="Roll a complication for each ship" />
      <AppButton title="Everyone moves by their intent, until the range band changes" @click="chase()"
        >Skip to next band</AppButton
      >
      <AppButton title="Everyone moves by their intent, for ten rounds" @click="chase(ROUNDS_IN_MINUTE)"
        >Pass a minute</AppButton
      >
      <AppButton title="One round passes (N)" aria-keyshortcuts="n" @click="give({ type: 'fight.next' })"
        >Pass a round</AppButton
      >
      <AppButton kind="primary" :icon="Dices" @click="isRolling = true">Roll initiative</AppButton>
    </template>
    <template v-else>
      <AppButton v-if="isDecided(fight)" class="wide" kind="primary" :icon="Flag" @click="end"
        >Fight decided: go to the aftermath</AppButton
      >
      <AppButton
        v-if="group.length > 1"
        class="wide"
        title="Play the turns of the whole group automatically (G)"
        aria-keyshortcuts="g"
        @click="give({ type: 'fight.auto', group: true })"
        ><span class="clipped">Play {{ groupName(group) }} for me</span></AppButton
      >
      <AppButton
        :disabled="!canPlay"
        :title="holder && `Play this turn automatically: it ${tacticWords(holder)} (P)`"
        aria-keyshortcuts="p"
        @click="give({ type: 'fight.auto' })"
      >
        Play it for me
      </AppButton>
      <AppButton
        :kind="isDecided(fight) ? 'plain' : 'primary'"
        :icon="ChevronRight"
        title="End the turn (N)"
        aria-keyshortcuts="n"
        @click="give({ type: 'fight.next' })"
        >End turn</AppButton
      >
    </template>
    <InitiativeDialog v-if="isRolling" @close="isRolling = false" />
  </div>
</template>

<style scoped>
.next {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-1) var(--space-2);
  margin-top: auto;
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--rule);
  background: var(--wash);
}

.wide {
  grid-column: 1 / -1;
}
</style>
