<script setup lang="ts">
import { BookOpen, FileInput, Share2 } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import { groupedBy } from '@shared/basics/grouped'
import { hasWords } from '@shared/basics/text/words'
import { allSettings, type PlacedSetting } from '@shared/rulebooks/house-rules/settings'
import { saveExport } from '../interchange/save-export'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import PanelCard from '../ui/PanelCard.vue'
import { usePicked } from '../ui/picked'
import PickList from '../ui/PickList.vue'
import SearchField from '../ui/SearchField.vue'
import HouseRuleRow from './HouseRuleRow.vue'

const CHANGED = 'Changed in this campaign'

const campaign = useCampaign()
const route = useRoute()
const search = ref('')
watchEffect(() => (search.value = String(route.query.search ?? '')))
const chapters = [...new Set(allSettings().map(({ chapter }) => chapter)), CHANGED].map((name) => ({ id: name, name }))
const chapter = usePicked('chapter', () => chapters)

const isIn = (setting: PlacedSetting, name?: string): boolean =>
  name === CHANGED ? setting.path in campaign.state.houseRules : setting.chapter === name
const changesIn = (name: string): number =>
  allSettings().filter((setting) => isIn(setting, name) && isIn(setting, CHANGED)).length

const groups = computed(() => {
  const shown = allSettings().filter((setting) =>
    search.value.trim()
      ? hasWords(`${setting.chapter} ${setting.group} ${setting.label}`, search.value)
      : isIn(setting, chapter.value),
  )
  return groupedBy(shown, ({ chapter, group }) => chapter + group)
})
</script>

<template>
  <div class="browser">
    <div class="stack">
      <SearchField v-model="search" label="Search every rule" />
      <PickList
        v-slot="{ item }"
        v-model="chapter"
        label="Chapters"
        :groups="[{ items: chapters }]"
        @click="search = ''"
      >
        {{ changesIn(item.id) || '' }}
      </PickList>
      <div class="row">
        <AppButton :icon="Share2" @click="saveExport({ format: 'house-rules' })">Share…</AppButton>
        <AppButton :icon="FileInput" to="/import">Import</AppButton>
      </div>
      <p class="small faded">
        A house rule applies from now on. It does not change the ledger, existing ships or fitted modifications.
      </p>
    </div>
    <div :key="chapter" class="stack">
      <PanelCard v-for="[key, settings] in groups" :key :title="settings[0]!.group">
        <ul>
          <HouseRuleRow
            v-for="setting in settings"
            :key="setting.path"
            :setting
            :house-value="campaign.state.houseRules[setting.path]"
          />
        </ul>
      </PanelCard>
      <EmptyState
        v-if="groups.size === 0"
        :icon="BookOpen"
        :title="search ? 'No rule found' : 'No house rules yet'"
        :text="search ? 'Try fewer words.' : 'Change any price, DC or die in a chapter, and it is listed here.'"
      />
    </div>
  </div>
</template>
