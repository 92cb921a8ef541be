<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { freeName } from '@shared/basics/lookup'
import { listed, tallied } from '@shared/basics/text/words'
import { designFromShip } from '@shared/papers/interchange/design-from-ship'
import { Design } from '@shared/records/designs'
import { allDesigns } from '@shared/ships/designs/designs'
import { effectsOf } from '@shared/ships/ship/parts'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import DesignEditor from './DesignEditor.vue'

const campaign = useCampaign()
const { query } = useRoute()
const designs = allDesigns(campaign.state, campaign.rules)

// ?design= edits one of the GM's own; ?copy= starts from any design, or from a ship's.
const own = designs.find(({ id, isOwn }) => isOwn && id === query.design)
const ship = campaign.ships.find(({ id }) => id === query.copy)
const keepsModifications = ref(true)
const original = computed(() =>
  ship && keepsModifications.value
    ? designFromShip(ship)
    : (ship ?? designs.find(({ id }) => id === query.copy))?.design,
)
const start = computed(
  () =>
    own?.design ??
    (original.value
      ? { ...original.value, name: freeName(designs, original.value.name), source: '' }
      : { ...Design.parse({ name: 'blank' }), name: '' }),
)
const modifications = ship && listed(tallied(ship.fittings.map(({ name }) => name)))
const handlingNote =
  ship && effectsOf(ship, 'handling').length > 0 ? ' Extra turns become a trait that you apply by hand.' : ''

const back = (): string => `/designs?design=${own?.id ?? allDesigns(campaign.state, campaign.rules).at(-1)!.id}`
</script>

<template>
  <DesignEditor
    :key="String(keepsModifications)"
    :title="own ? own.name : 'New design'"
    :subtitle="
      own
        ? 'Ships already built from it do not change'
        : original
          ? `From a copy of ${(ship ?? original).name}`
          : 'Starting from an empty design'
    "
    :draft-key="`design:${own?.id ?? `from ${query.copy}`}`"
    :start
    :command="(figures) => (own ? { type: 'design.edit', design: own.id, figures } : { type: 'design.add', figures })"
    :back
  >
    <CheckField
      v-if="modifications"
      v-model="keepsModifications"
      label="Include modifications"
      :hint="
        keepsModifications
          ? `The stats and the price include ${modifications}.${handlingNote}`
          : `Left out: ${modifications}.`
      "
    />
  </DesignEditor>
</template>
