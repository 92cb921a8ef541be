<script setup lang="ts">
import { useRoute } from 'vue-router'
import { freeName } from '@shared/basics/lookup'
import { Design } from '@shared/records/designs'
import { allDesigns } from '@shared/ships/designs/designs'
import { useCampaign } from '../stores/campaign'
import DesignEditor from './DesignEditor.vue'

const campaign = useCampaign()
const { query } = useRoute()
const designs = allDesigns(campaign.state, campaign.rules)

// ?design= edits one of the GM's own; ?copy= starts from any design, or from a ship's.
const own = designs.find(({ id, isOwn }) => isOwn && id === query.design)
const original = [...designs, ...campaign.ships].find(({ id }) => id === query.copy)?.design
const start =
  own?.design ??
  (original
    ? { ...original, name: freeName(designs, original.name), source: '' }
    : { ...Design.parse({ name: 'blank' }), name: '' })

const back = (): string => `/designs?design=${own?.id ?? allDesigns(campaign.state, campaign.rules).at(-1)!.id}`
</script>

<template>
  <DesignEditor
    :title="own ? own.name : 'New design'"
    :subtitle="
      own
        ? 'Ships already built to it keep their own figures'
        : original
          ? `From a copy of ${original.name}`
          : 'From nothing'
    "
    :draft-key="`design:${own?.id ?? `from ${query.copy}`}`"
    :start
    :command="(figures) => (own ? { type: 'design.edit', design: own.id, figures } : { type: 'design.add', figures })"
    :back
  />
</template>
