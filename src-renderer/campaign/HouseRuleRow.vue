<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { formatValue, type PlacedSetting, type Value } from '@shared/rulebooks/house-rules/settings'
import { packSetting } from '@shared/rulebooks/in-use'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import CommittedField from '../ui/CommittedField.vue'

const props = defineProps<{
  setting: PlacedSetting
  /** Unset while the book's value stands. */ houseValue: Value | undefined
}>()
const campaign = useCampaign()
const pack = computed(() => packSetting(campaign.rules.inUse, props.setting.path))
const usual = computed(() => pack.value?.numbers[props.setting.path] ?? props.setting.bookValue)
const value = computed(() => props.houseValue ?? usual.value)
const name = computed(() => `${props.setting.group}, ${props.setting.label}`)
const set = (to: Value | null): Command => ({ type: 'rule.set', rule: props.setting.path, value: to })
</script>

<template>
  <li class="setting" :class="{ changed: houseValue !== undefined }">
    <CheckField
      v-if="setting.kind === 'switch'"
      class="switch"
      :model-value="value === true"
      :label="setting.label"
      @update:model-value="send(set($event))"
    />
    <template v-else>
      <span>{{ setting.label }}</span>
      <CommittedField
        :label="name"
        hide-label
        :saved="formatValue(setting, value)"
        :command="(typed) => set(typed || null)"
      />
    </template>
    <span class="small faded clipped"
      >{{ pack?.title ?? (setting.isOurs ? 'Our default' : 'Book') }}: {{ formatValue(setting, usual) }}</span
    >
    <AppButton
      v-if="houseValue !== undefined"
      kind="quiet"
      :icon="RotateCcw"
      :label="`Reset ${name}`"
      @click="send(set(null))"
    />
  </li>
</template>

<style scoped>
.setting {
  display: grid;
  grid-template-columns: minmax(0, 340px) 140px minmax(130px, 1fr) var(--control);
  align-items: center;
  gap: var(--space-3);
  min-height: 36px;
  margin-inline: calc(-1 * var(--space-2));
  padding: 2px 0 2px var(--space-2);
  border-radius: var(--radius);
}

.switch {
  grid-column: span 2;
}

.changed {
  background: var(--caution-wash);
}
</style>
