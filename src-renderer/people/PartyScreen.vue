<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { capitalised, counted } from '@shared/basics/text/words'
import { ABILITIES } from '@shared/records/designs'
import { fleetOf } from '@shared/ships/fleets/fleets'
import { reviewFiles, useImportFile } from '../interchange/import-file'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import { useCommandForm } from '../ui/command-form'
import NoticeBox from '../ui/NoticeBox.vue'
import { byNameOr } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import { blankRow, isBlankRow, partyCommand, usualLevels, withCharacter } from './party-form'
import { isCells, withCells } from './party-paste'
import PartyRow from './PartyRow.vue'

const campaign = useCampaign()
const router = useRouter()
const back = useRoute().query.from === 'harbour' ? '/harbour' : '/people'
const table = useTemplateRef('table')
const { file, refusal: unread, isReading, choose } = useImportFile('character')
// The ship is undefined until the GM chooses one, and null for ashore.
const { form, clear } = useDraft('party', () => ({
  rows: [blankRow()],
  showsScores: false,
  ship: undefined as string | null | undefined,
}))

const ship = computed({
  get() {
    const chosen = form.value.ship
    if (chosen === null || campaign.ships.some(({ id }) => id === chosen)) return chosen ?? null
    return campaign.ships.find((one) => (fleetOf(campaign.state, one)?.side ?? 'party') === 'party')?.id ?? null
  },
  set: (id) => (form.value.ship = id),
})
const levels = computed(() => usualLevels(form.value.rows, campaign.state))
const typed = computed(() => form.value.rows.filter((row) => !isBlankRow(row)).length)
const headings = computed(() => [
  'Name',
  'Level',
  'Role',
  'AC',
  'HP',
  ...(form.value.showsScores ? ABILITIES.map(capitalised) : []),
  'Player',
  '',
])
const { refusal, canSubmit, submit } = useCommandForm(() => partyCommand(form.value.rows, ship.value, campaign.state))

// There is always an empty row to type in next.
watch(
  () => form.value.rows.slice(-1).some(isBlankRow),
  (hasEmpty) => hasEmpty || form.value.rows.push(blankRow()),
  { immediate: true },
)
watch(
  file,
  (read) => {
    for (const character of read?.characters ?? []) form.value.rows = withCharacter(form.value.rows, character)
    form.value.showsScores = true
  },
  { flush: 'sync' },
)

async function focusRow(place: number): Promise<void> {
  await nextTick()
  table.value?.querySelectorAll('.party-row')[place]?.querySelector('input')?.focus()
}

/** Enter goes to the next row, and on the empty last row it adds everyone. */
function onEnter(event: KeyboardEvent, place: number): void {
  if (!(event.target instanceof HTMLInputElement) || event.isComposing) return
  event.preventDefault()
  if (place < form.value.rows.length - 1) void focusRow(place + 1)
  else table.value?.requestSubmit()
}

function onPaste(event: ClipboardEvent, row: number): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const fields = [...(event.currentTarget as Element).querySelectorAll('input:not([type=checkbox])')]
  const column = fields.indexOf(event.target as Element)
  if (column < 0 || !isCells(text)) return
  event.preventDefault()
  const pasted = withCells(form.value.rows, { row, column }, text)
  form.value.rows = pasted.rows
  form.value.showsScores ||= pasted.rows.some(({ scores }) => Object.values(scores).some((score) => score !== null))
  unread.value = pasted.unread
}

function remove(place: number): void {
  form.value.rows.splice(place, 1)
  void focusRow(place)
}

/** A party is exported one file to a character, so several can be dropped at once. */
async function onDrop(event: DragEvent): Promise<void> {
  const files = [...(event.dataTransfer?.files ?? [])]
  if (files.length < 2) return
  event.preventDefault()
  const refusals: string[] = []
  for (const one of files) {
    unread.value = undefined
    await reviewFiles(router, [one])
    if (unread.value) refusals.push(unread.value)
  }
  unread.value = refusals.join(' ') || undefined
}

async function add(): Promise<void> {
  if (!(await submit())) return
  await router.push(back)
  clear()
}

onMounted(() => focusRow(form.value.rows.length - 1))
</script>

<template>
  <ScreenFrame
    title="Add the party"
    subtitle="Type one person in each row, paste rows, or drop Foundry character files"
    @drop="onDrop"
  >
    <template #actions>
      <AppButton @click="clear">Start again</AppButton>
      <AppButton :icon="FolderOpen" :disabled="isReading" @click="choose">Foundry file…</AppButton>
      <AppButton kind="primary" type="submit" form="party" :disabled="!canSubmit">
        {{ typed > 0 ? `Save ${counted(typed, 'person', 'people')}` : 'Save' }}
      </AppButton>
    </template>
    <NoticeBox v-if="unread" tone="harm">{{ unread }}</NoticeBox>
    <PanelCard
      title="People"
      hint="Tab goes to the next field, and Enter to the next row. Enter on the empty row saves everyone."
    >
      <div class="choices row wrap">
        <SelectField
          v-if="campaign.ships.length > 0"
          v-model="ship"
          class="ship"
          label="Their ship"
          :options="byNameOr('Ashore', campaign.ships)"
        />
        <p v-else class="faded">
          Roles belong to a ship. <RouterLink to="/ships/new">Add a ship</RouterLink> first, or leave Role empty. What
          you type here is kept.
        </p>
        <CheckField v-model="form.showsScores" label="Ability scores" />
      </div>
      <form id="party" ref="table" class="rows" :class="{ scores: form.showsScores }" @submit.prevent="add">
        <span v-for="heading in headings" :key="heading" class="small faded">{{ heading }}</span>
        <PartyRow
          v-for="(row, place) in form.rows"
          :key="row.key"
          :model-value="row"
          :number="place + 1"
          :usual-level="levels[place]!"
          :shows-scores="form.showsScores"
          @paste="onPaste($event, place)"
          @keydown.enter="onEnter($event, place)"
          @remove="remove(place)"
        />
      </form>
      <p v-if="ship" class="small faded">
        If the crew is full, each person takes the place of a sailor. Each person gets the proficiency that their role
        needs.
      </p>
      <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
    </PanelCard>
  </ScreenFrame>
</template>

<style scoped>
.choices {
  align-items: last baseline;
  gap: var(--space-5);
}

.ship {
  width: 260px;
}

.rows {
  display: grid;
  grid-template-columns: minmax(110px, 3fr) 64px minmax(100px, 2fr) 64px 64px auto var(--control);
  gap: var(--space-1) var(--space-2);
}

.rows.scores {
  grid-template-columns: minmax(110px, 3fr) 44px minmax(100px, 2fr) 44px 52px repeat(6, 44px) auto var(--control);
  column-gap: var(--space-1);
}
</style>
