<script setup lang="ts">
import { computed } from 'vue'
import type { ListedDesign } from '@shared/designs/designs'
import { designBlock } from '@shared/stat-block/stat-block'
import { useCampaign } from '../stores/campaign'
import ShipDrawing from '../ui/ShipDrawing.vue'

const props = defineProps<{ designs: ListedDesign[] }>()
const chosen = defineModel<string>({ required: true })
const campaign = useCampaign()
const tiles = computed(() =>
  props.designs.map(({ id, design }) => ({ id, block: designBlock(design, campaign.rules) })),
)
</script>

<template>
  <fieldset>
    <legend class="unseen">Design</legend>
    <div class="tiles">
      <label v-for="{ id, block } in tiles" :key="id" :title="block.name">
        <input v-model="chosen" type="radio" name="design" :value="id" />
        <ShipDrawing :block aria-hidden="true" />
        <span class="small clipped">{{ block.name }}</span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.tiles {
  gap: var(--space-1);
  max-height: 300px;
  overflow-y: auto;
  --tile-width: 78px;
}

label {
  position: relative;
  display: grid;
  padding: var(--space-1);
  border: 1px solid transparent;
  border-radius: var(--radius);
  text-align: center;
}

input[type='radio'] {
  position: absolute;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}

label:hover {
  background: var(--wash);
}

label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-wash);
  font-weight: 600;
}

label:has(:focus-visible) {
  outline: 2px solid var(--focus);
  outline-offset: -2px;
}
</style>
