<script setup lang="ts">
import { defineAsyncComponent, nextTick, provide, ref, watch, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { importDropsAndPastes } from '../interchange/drop-and-paste'
import { OPEN_HELP } from '../manual/open-help'
import type { Destination } from '../palette/entries'
import { bridge } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import { useCampaignFile } from '../stores/campaign-file'
import { themePreference } from '../stores/preferences'
import { useQuestions } from '../stores/questions'
import { openDroppedCampaigns } from '../welcome/dropped-campaigns'
import { useMenuActions } from './menu-actions'
import ScreenGuard from './ScreenGuard.vue'
import SideBar from './SideBar.vue'
import ToastBar from './ToastBar.vue'

const WelcomeScreen = defineAsyncComponent(() => import('../welcome/WelcomeScreen.vue'))
const NewCampaignDialog = defineAsyncComponent(() => import('../welcome/NewCampaignDialog.vue'))
const RescueDialog = defineAsyncComponent(() => import('../backups/RescueDialog.vue'))
const QuestionDialog = defineAsyncComponent(() => import('./QuestionDialog.vue'))
const ManualDialog = defineAsyncComponent(() => import('../manual/ManualDialog.vue'))
const CommandPalette = defineAsyncComponent(() => import('../palette/CommandPalette.vue'))

const campaign = useCampaign()
const files = useCampaignFile()
const questions = useQuestions()
const router = useRouter()
const theme = themePreference()
const dialog = ref<'new' | 'palette' | 'manual' | null>(null)
const manualStart = ref<string>()

openDroppedCampaigns()
importDropsAndPastes()
const menuActions = useMenuActions((wanted) => {
  manualStart.value = undefined
  dialog.value = wanted
})
provide(OPEN_HELP, menuActions.manual)

async function go(destination: Destination): Promise<void> {
  dialog.value = null
  // The palette must have gone first, or Undo would be its search field's.
  await nextTick()
  if ('to' in destination) await router.push(destination.to)
  else if ('action' in destination) menuActions[destination.action]()
  else {
    manualStart.value = destination.page
    dialog.value = 'manual'
  }
}

watch(
  () => files.file?.path,
  () => router.push('/harbour'),
)
watchEffect(() => {
  document.documentElement.dataset.theme = theme.value
  void bridge.setTheme(theme.value)
})
watchEffect(() => (document.title = files.file ? `${campaign.state.name} – Harbormaster` : 'Harbormaster'))
</script>

<template>
  <div v-if="files.file" :key="files.opening" class="shell">
    <SideBar @search="dialog = 'palette'" />
    <main><ScreenGuard /></main>
    <CommandPalette v-if="dialog === 'palette'" @go="go" @close="dialog = null" />
  </div>
  <WelcomeScreen v-else @start="dialog = 'new'" />
  <NewCampaignDialog v-if="dialog === 'new'" @close="dialog = null" />
  <ManualDialog v-if="dialog === 'manual'" :start="manualStart" @close="dialog = null" />
  <RescueDialog v-if="files.lost" :key="files.lost.signedPath" :lost="files.lost" @close="files.lost = null" />
  <QuestionDialog v-if="questions.waiting" :asked="questions.waiting" @reply="questions.waiting.reply" />
  <ToastBar />
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: minmax(0, 1fr) / 188px minmax(0, 1fr);
  height: 100%;
}
</style>
