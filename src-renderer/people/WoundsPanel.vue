<script setup lang="ts">
import { computed, ref } from 'vue'
import { FATAL, type Person } from '@shared/records/crew'
import { isDead } from '@shared/ships/crew/people'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import TagChip from '../ui/TagChip.vue'
import TendDialog from './TendDialog.vue'

const TRACKS = [
  ['exhaustion', 'Exhaustion'],
  ['failedSaves', 'Failed death saves'],
] as const

const props = defineProps<{ person: Person }>()
const isTending = ref(false)
const who = computed(() => ({ person: props.person.id }))

/** Choosing the last box that is marked clears it. */
function mark(track: keyof typeof FATAL, box: number): void {
  void send({ type: 'person.edit', ...who.value, [track]: props.person[track] === box ? box - 1 : box })
}
</script>

<template>
  <PanelCard title="Wounds" hint="More Lethal: failed saves stay until a long rest, a restoration spell or a healer.">
    <template #actions><TagChip v-if="isDead(person)" tone="harm">Dead</TagChip></template>
    <div class="fields">
      <div v-for="[track, label] in TRACKS" :key="track" class="stack tight" role="group" :aria-label="label">
        <span class="faded">{{ label }}</span>
        <div class="row">
          <button
            v-for="box in FATAL[track]"
            :key="box"
            type="button"
            class="box"
            :aria-label="`${label}: ${box}`"
            :aria-pressed="box <= person[track]"
            @click="mark(track, box)"
          />
        </div>
      </div>
    </div>
    <div v-if="!isDead(person)" class="row wrap">
      <AppButton @click="send({ type: 'person.drop', ...who })">Drops to 0 HP</AppButton>
      <AppButton @click="send({ type: 'person.fail-save', ...who })">Fails a save</AppButton>
      <AppButton @click="send({ type: 'person.recover', ...who })">Long rest</AppButton>
      <template v-if="person.failedSaves > 0">
        <AppButton @click="send({ type: 'person.recover', ...who, by: 'restoration' })">Restoration</AppButton>
        <AppButton @click="isTending = true">Treat</AppButton>
      </template>
    </div>
    <TendDialog v-if="isTending" :person @close="isTending = false" />
  </PanelCard>
</template>

<style scoped>
.box {
  width: 24px;
  height: 24px;
  border: 1px solid var(--edge);
  border-radius: 50%;
  background: var(--field);
}

.box[aria-pressed='true'] {
  border-color: var(--accent-fill);
  background: var(--accent-fill);
}
</style>
