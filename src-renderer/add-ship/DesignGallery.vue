<script setup lang="ts">
import { computed } from 'vue'
import type { ListedDesign } from '@shared/ships/designs/designs'
import { designBlock } from '@shared/papers/stat-block/stat-block'
import { useCampaign } from '../stores/campaign'
import RadioChoice from '../ui/RadioChoice.vue'
import ShipDrawing from '../ui/ShipDrawing.vue'

const props = defineProps<{ designs: ListedDesign[] }>()
const chosen = defineModel<string>({ required: true })
const campaign = useCampaign()
const tiles = computed(() =>
  props.designs.map(({ id, name, design }) => ({ id, name, block: designBlock(design, campaign.rules) })),
)
</script>

<template>
  <fieldset>
    <legend class="unseen">Design</legend>
    <div class="tiles">
      <RadioChoice
        v-for="{ id, name, block } in tiles"
        :key="id"
        v-model="chosen"
        name="design"
        :value="id"
        :title="name"
      >
        <ShipDrawing :block aria-hidden="true" />
        <span class="small clipped">{{ name }}</span>
      </RadioChoice>
    </div>
  </fieldset>
</template>

<style scoped>
.tiles {
  gap: var(--space-1);
  max-height: 344px;
  overflow-y: auto;
  --tile-width: 78px;
}

label {
  padding: var(--space-1);
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline-offset: -2px;
  text-align: center;
}

label:hover {
  background: var(--wash);
}

label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-wash);
  font-weight: 600;
}
</style>
