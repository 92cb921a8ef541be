<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { figure } from '@shared/basics/text/words'
import { concernsOf } from '@shared/campaign/attention/attention'
import type { Concern } from '@shared/campaign/attention/concern'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import ToneMark from '../ui/ToneMark.vue'
import ConcernActions from './ConcernActions.vue'

/** Few enough that the ships stay in view. */
const AT_FIRST = 3

const campaign = useCampaign()
const isOpen = ref(false)
const concerns = computed(() => concernsOf(campaign.whole))
const shown = computed(() => (isOpen.value ? concerns.value : concerns.value.slice(0, AT_FIRST)))

const pathTo = ({ shipId, page }: Concern): string =>
  ['', ...(shipId ? ['ships', shipId] : []), page].join('/').replace(/\/$/, '')
</script>

<template>
  <section v-if="concerns.length > 0" class="attention paper" aria-label="Needs attention">
    <div class="head row spread">
      <h2 class="eyebrow">Needs attention</h2>
      <AppButton v-if="concerns.length > AT_FIRST" kind="quiet" :aria-expanded="isOpen" @click="isOpen = !isOpen">
        {{ isOpen ? 'Show fewer' : `Show all ${figure(concerns.length)}` }}
      </AppButton>
    </div>
    <ul>
      <li v-for="(concern, place) in shown" :key="place" class="row">
        <ToneMark :tone="concern.tone" />
        <RouterLink class="grow quiet-link" :to="pathTo(concern)"
          ><b>{{ concern.lead }}:</b> {{ concern.text }}</RouterLink
        >
        <ConcernActions :actions="concern.actions" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.head,
li {
  min-height: 36px;
  padding: 2px var(--space-2) 2px var(--space-4);
}

li {
  min-height: 41px;
  border-top: 1px solid var(--rule);
}
</style>
