<script setup lang="ts">
import { ref } from 'vue'
import type { Lost } from '@shared/campaign/bridge/backups'
import { latestOf } from '@shared/records/backups'
import { useCampaignFile } from '../stores/campaign-file'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import BackupList from './BackupList.vue'

const props = defineProps<{ lost: Lost }>()
const emit = defineEmits<{ close: [] }>()
const files = useCampaignFile()
const picked = ref(latestOf(props.lost.backups)?.id)
</script>

<template>
  <AppDialog
    title="That campaign cannot be opened"
    :width="560"
    @close="emit('close')"
    @submit="picked && files.rescue(lost.signedPath, picked)"
  >
    <NoticeBox tone="harm" class="cause">{{ lost.message }}</NoticeBox>
    <template v-if="picked">
      <p>You can continue from a backup. It opens as a new file and replaces nothing.</p>
      <BackupList v-model="picked" :backups="lost.backups" class="choices" />
    </template>
    <p v-else>The file was not changed. There is no backup of it on this computer.</p>
    <template #actions>
      <AppButton @click="emit('close')">{{ picked ? 'Not now' : 'Cancel' }}</AppButton>
      <AppButton v-if="picked" kind="primary" type="submit">Open this backup</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.cause {
  overflow-wrap: anywhere;
}

.choices {
  max-height: 300px;
}
</style>
