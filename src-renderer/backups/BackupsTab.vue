<script setup lang="ts">
import { Bookmark, FolderOpen, History, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isUnchanged } from '@shared/campaign/backups/compare'
import { titleOf } from '@shared/records/backups'
import { bridge } from '../stores/bridge'
import { useCampaignFile } from '../stores/campaign-file'
import { useDraft } from '../stores/drafts'
import { orWarn } from '../stores/toasts'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import EmptyState from '../ui/EmptyState.vue'
import { moment } from '../ui/moment'
import NoticeBox from '../ui/NoticeBox.vue'
import PanelCard from '../ui/PanelCard.vue'
import TextField from '../ui/TextField.vue'
import BackupComparison from './BackupComparison.vue'
import BackupList from './BackupList.vue'
import { useBackups } from './backups'

const files = useCampaignFile()
const { list, picked, comparison, isBusy, add, remove, restore } = useBackups()
const { form, clear } = useDraft('restore-point', () => ({ name: '' }))
const isDeleting = ref(false)
const backup = computed(() => list.value?.find(({ id }) => id === picked.value))
const differences = computed(() =>
  comparison.value?.ok && !isUnchanged(comparison.value.value) ? comparison.value.value : null,
)

const menu = [
  { label: 'Show the backups folder', icon: FolderOpen, run: () => bridge.revealBackups().then(orWarn) },
  { label: 'Delete this backup…', icon: Trash2, run: () => (isDeleting.value = true) },
]

async function mark(): Promise<void> {
  if (form.value.name.trim() && (await add(form.value.name))) clear()
}

function onDelete(): void {
  isDeleting.value = false
  void remove()
}
</script>

<template>
  <div class="browser">
    <div class="stack">
      <form class="row naming" @submit.prevent="mark">
        <TextField v-model="form.name" class="grow" label="New restore point" placeholder="Before the siege" />
        <AppButton :icon="Bookmark" type="submit" :disabled="isBusy || !form.name.trim()">Save</AppButton>
      </form>
      <BackupList v-if="list?.length" v-model="picked" :backups="list" />
      <p class="small faded">
        Backups are made as you work. Fewer old ones are kept. A restore point is kept until you delete it.
      </p>
    </div>
    <div :key="picked" class="stack" :aria-busy="!list || (backup && !comparison)">
      <template v-if="backup">
        <PanelCard :title="titleOf(backup)" :hint="`Taken ${moment(backup.takenAt)}`">
          <template #actions>
            <AppButton kind="primary" :icon="History" :disabled="isBusy || !differences" @click="restore()">
              Restore everything
            </AppButton>
            <ActionMenu label="More for this backup" :items="menu" />
          </template>
          <p v-if="!comparison" class="faded">Comparing it with the campaign…</p>
          <NoticeBox v-else-if="!comparison.ok" tone="harm">{{ comparison.message }}</NoticeBox>
          <NoticeBox v-else-if="!differences" tone="good">The campaign is the same as this backup.</NoticeBox>
          <p v-else class="faded">You can undo a restore. The current campaign is backed up first.</p>
          <p v-if="backup.path && backup.path !== files.file?.path" class="small faded">
            It was taken from {{ backup.path }}.
          </p>
        </PanelCard>
        <BackupComparison v-if="differences" :comparison="differences" :is-busy @take-ship="restore" />
        <AppDialog v-if="isDeleting" title="Delete this backup?" @close="isDeleting = false" @submit="onDelete">
          <p>{{ titleOf(backup) }}, taken {{ moment(backup.takenAt) }}. Deleting a backup cannot be undone.</p>
          <template #actions>
            <AppButton @click="isDeleting = false">Keep it</AppButton>
            <AppButton kind="primary" type="submit">Delete</AppButton>
          </template>
        </AppDialog>
      </template>
      <EmptyState
        v-else-if="list"
        :icon="History"
        title="No backups yet"
        text="Save a restore point before a big game. You can go back to it at any time."
      />
    </div>
  </div>
</template>

<style scoped>
.browser {
  --aside: 310px;
}

.naming {
  align-items: end;
}
</style>
