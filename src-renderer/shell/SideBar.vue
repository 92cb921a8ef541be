<script setup lang="ts">
import { LogOut, Moon, Redo2, Search, Sun, SunMoon, Undo2 } from '@lucide/vue'
import { RouterLink, useRoute } from 'vue-router'
import { useCampaign } from '../stores/campaign'
import { useCampaignFile } from '../stores/campaign-file'
import { themePreference } from '../stores/preferences'
import { step } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import { PLACES } from './router'

const emit = defineEmits<{ search: [] }>()
const campaign = useCampaign()
const files = useCampaignFile()
const route = useRoute()
const theme = themePreference()

const THEMES = {
  system: { icon: SunMoon, label: 'Theme: same as the system', next: 'light' },
  light: { icon: Sun, label: 'Theme: light', next: 'dark' },
  dark: { icon: Moon, label: 'Theme: dark', next: 'system' },
} as const

const isHere = ({ to, also = [] }: (typeof PLACES)[number]): boolean =>
  [to, ...also].some((path) => route.path.startsWith(path))
</script>

<template>
  <aside class="stack" aria-label="Campaign">
    <div class="campaign">
      <p class="name" :title="files.file?.path">{{ campaign.state.name }}</p>
      <p class="date book">{{ campaign.today }}</p>
    </div>
    <nav class="grow" aria-label="Screens">
      <RouterLink
        v-for="place in PLACES"
        :key="place.to"
        :to="place.to"
        class="place row"
        :class="{ here: isHere(place) }"
      >
        <component :is="place.icon" :size="17" aria-hidden="true" />
        {{ place.label }}
      </RouterLink>
    </nav>
    <button class="place row" @click="emit('search')"><Search :size="17" aria-hidden="true" />Find anything</button>
    <div class="tools row spread">
      <AppButton
        kind="quiet"
        :icon="Undo2"
        label="Undo"
        :title="`Undo: ${campaign.history.undo ?? 'nothing yet'}`"
        :disabled="!campaign.history.undo"
        @click="step('undo')"
      />
      <AppButton
        kind="quiet"
        :icon="Redo2"
        label="Redo"
        :title="`Redo: ${campaign.history.redo ?? 'nothing'}`"
        :disabled="!campaign.history.redo"
        @click="step('redo')"
      />
      <AppButton
        kind="quiet"
        :icon="THEMES[theme].icon"
        :label="THEMES[theme].label"
        @click="theme = THEMES[theme].next"
      />
      <AppButton kind="quiet" :icon="LogOut" label="Close the campaign" @click="files.close" />
    </div>
  </aside>
</template>

<style scoped>
aside {
  gap: var(--space-2);
  padding: var(--space-4) var(--space-2) var(--space-2);
  background: var(--spine);
  color: var(--on-spine);
  --focus: var(--spine-accent);
}

.campaign {
  padding: 0 var(--space-3) var(--space-3);
  border-bottom: 1px solid var(--spine-raised);
}

.name {
  display: -webkit-box;
  overflow: hidden;
  font: 700 var(--text-l) / 1.1 var(--titling);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.date {
  margin-top: 2px;
  color: var(--on-spine-faded);
  font-style: italic;
}

nav {
  overflow-y: auto;
}

.place {
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  color: var(--on-spine-faded);
  font-weight: 500;
  outline-offset: -2px;
  text-decoration: none;
}

.place:hover,
.here {
  color: var(--on-spine);
}

.here {
  background: var(--spine-raised);
}

.here svg {
  color: var(--spine-accent);
}

.tools {
  padding: var(--space-2) var(--space-1) 0;
  border-top: 1px solid var(--spine-raised);
}
</style>
