<script setup lang="ts">
import type { StatBlock } from '@shared/papers/stat-block/model'
import ExplainedFigure from './ExplainedFigure.vue'
import ShipDrawing from './ShipDrawing.vue'
import StatPartRow from './StatPartRow.vue'
import TagChip from './TagChip.vue'

defineProps<{ block: StatBlock; /** For a screen that already shows her name and picture. */ headless?: boolean }>()
/** Bound where a click on a part picks it. */
const picked = defineModel<string>('picked')
</script>

<template>
  <article class="block paper" :aria-label="`Stat block of ${block.name}`">
    <div v-if="!headless" class="head row">
      <div class="grow stack tight">
        <h2>{{ block.name }}</h2>
        <p class="book faded">
          <i>{{ block.kindLine }}</i>
        </p>
        <p v-if="block.alerts.length > 0" class="row wrap">
          <TagChip v-for="alert in block.alerts" :key="alert" tone="harm">{{ alert }}</TagChip>
        </p>
      </div>
      <ShipDrawing :block class="drawing" />
    </div>
    <dl class="vitals facts">
      <div v-for="vital in block.vitals" :key="vital.key">
        <dt class="eyebrow">{{ vital.label }}</dt>
        <dd class="figures" :class="{ harm: vital.isLow }">
          <ExplainedFigure :why="vital.why">{{ vital.value }}</ExplainedFigure>
        </dd>
        <dd class="small faded">{{ vital.note }}</dd>
      </div>
    </dl>
    <dl v-if="block.abilities.length > 0" class="abilities">
      <div v-for="ability in block.abilities" :key="ability.label">
        <dt class="eyebrow">{{ ability.label }}</dt>
        <dd class="figures">{{ ability.value }}</dd>
      </div>
    </dl>
    <ul class="parts">
      <StatPartRow
        v-for="part in block.parts"
        :key="part.id"
        :part
        :class="{ pickable: picked !== undefined, picked: part.id === picked }"
        @click="picked !== undefined && (picked = part.id)"
      />
    </ul>
    <dl class="sections">
      <template v-for="(section, place) in block.sections" :key="place">
        <dt class="eyebrow">{{ section.label }}</dt>
        <dd class="book prose"><b v-if="section.isUsed">Recharging. </b>{{ section.text }}</dd>
      </template>
    </dl>
  </article>
</template>

<style scoped>
.block {
  overflow: clip;
  container-type: inline-size;
}

.head {
  padding: var(--space-3) var(--space-4);
}

.head h2 {
  font-size: clamp(var(--text-l), 5.5cqw, var(--text-xl));
}

.head .drawing {
  flex: none;
  width: min(150px, 32%);
}

.eyebrow {
  color: var(--accent);
}

.abilities {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: var(--space-1);
  padding: var(--space-2);
  text-align: center;
}

/* The crew needs a wider column than the other stats. */
@container (width >= 600px) {
  .vitals {
    grid-auto-flow: column;
    grid-template-columns: none;
  }
}

@container (width < 600px) {
  .vitals {
    grid-template-columns: repeat(3, 1fr);
  }
}

.parts {
  display: grid;
  grid-template-columns: auto minmax(124px, 1fr) minmax(48px, 1fr) auto;
  column-gap: var(--space-3);
  border-top: 2px solid var(--accent);
}

.pickable {
  cursor: pointer;
}

.picked {
  background: color-mix(in srgb, var(--wash) 60%, transparent);
  box-shadow: inset 3px 0 var(--accent);
}

.sections {
  display: grid;
  grid-template-columns: 104px minmax(0, 1fr);
  align-items: baseline;
  gap: var(--space-2) var(--space-3);
  padding: var(--space-3) var(--space-4) var(--space-4);
}
</style>
