<script setup lang="ts">
import { ArchiveRestore, Pencil, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { hasBill, isGameNight, lineText, noteOf } from '@shared/papers/news/log-lines'
import type { LogLine } from '@shared/records/log'
import CorrectLine from '../ledger/CorrectLine.vue'
import BillTable from '../repairs/BillTable.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import DigestParts from '../time/DigestParts.vue'
import AppButton from '../ui/AppButton.vue'
import FoldedPart from '../ui/FoldedPart.vue'
import PanelCard from '../ui/PanelCard.vue'
import NoteDialog from './NoteDialog.vue'

const props = defineProps<{ line: LogLine }>()
const campaign = useCampaign()
const isEditing = ref(false)
const note = computed(() => noteOf(campaign.state, props.line))
const hint = computed(() => (note.value?.shipId ? `About ${campaign.state.ships[note.value.shipId]!.name}` : undefined))
const hasPapers = computed(() => Boolean(props.line.papers?.digest ?? props.line.papers?.bill))
</script>

<template>
  <PanelCard :title="formatDay(campaign.state.calendar, line.day)" :hint>
    <template v-if="note" #actions>
      <AppButton v-if="note.archived" :icon="ArchiveRestore" @click="send({ type: 'note.restore', note: note.id })">
        Restore the note
      </AppButton>
      <template v-else>
        <AppButton :icon="Pencil" @click="isEditing = true">Edit</AppButton>
        <AppButton
          kind="quiet"
          :icon="Trash2"
          label="Delete the note"
          @click="send({ type: 'note.delete', note: note.id })"
        />
      </template>
    </template>
    <template v-else-if="isGameNight(campaign.state, line)" #actions>
      <AppButton :icon="Trash2" @click="send({ type: 'game-night.remove', line: line.id })">Remove the mark</AppButton>
    </template>
    <p class="book prose">{{ lineText(campaign.state, line) }}</p>
    <DigestParts v-if="line.papers?.digest" :digest="line.papers.digest" :line-id="line.id" />
    <BillTable v-if="hasBill(campaign.state, line)" :bill="line.papers!.bill!" />
    <component
      :is="hasPapers ? FoldedPart : 'div'"
      v-if="line.details.length > 0"
      v-bind="hasPapers ? { title: 'Dice and details' } : {}"
    >
      <ol class="stack tight faded">
        <li v-for="(detail, place) in line.details" :key="place">{{ detail }}</li>
      </ol>
    </component>
    <CorrectLine :line />
    <NoteDialog v-if="isEditing" :note @close="isEditing = false" />
  </PanelCard>
</template>
