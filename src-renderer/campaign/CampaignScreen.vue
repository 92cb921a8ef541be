<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { ref } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import NameDialog from '../ui/NameDialog.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import { tabsUnder } from '../ui/tabs'
import { CAMPAIGN_TABS } from './tabs'

const campaign = useCampaign()
const route = useRoute()
const tabs = tabsUnder('/campaign', CAMPAIGN_TABS)
const isRenaming = ref(false)
</script>

<template>
  <ScreenFrame
    :title="campaign.state.name"
    subtitle="Rules, calendar and backups"
    :fills="tabs.find(({ to }) => to === route.path)?.fills"
  >
    <template #actions><AppButton :icon="Pencil" @click="isRenaming = true">Rename</AppButton></template>
    <template #tabs><TabBar label="The campaign's pages" :tabs /></template>
    <RouterView />
    <NameDialog
      v-if="isRenaming"
      :name="campaign.state.name"
      :command="(name) => ({ type: 'campaign.rename', name })"
      @close="isRenaming = false"
    />
  </ScreenFrame>
</template>
