<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import HelpButton from '../manual/HelpButton.vue'

defineProps<{
  title: string
  subtitle?: string
  /** The content takes the height that is left, and scrolls its own lists. */
  fills?: boolean
}>()
const route = useRoute()
const content = useTemplateRef('content')

// A screen's pages share this frame, and each should open at its top.
watch(
  () => route.path,
  () => content.value?.scrollTo(0, 0),
)
</script>

<template>
  <div class="screen">
    <header>
      <div class="row spread heading">
        <div class="grow">
          <h1 class="clipped" :title>{{ title }}</h1>
          <p v-if="subtitle" class="subtitle book faded clipped">{{ subtitle }}</p>
        </div>
        <div class="row actions"><slot name="actions" /><HelpButton /></div>
      </div>
      <slot name="tabs" />
    </header>
    <div ref="content" class="content" :class="{ fills }">
      <div class="measure stack loose"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex-direction: column;
  height: 100%;
  --gutter: max(var(--space-5), calc((100% - 1320px) / 2));
}

header {
  padding: 0 var(--gutter);
  border-bottom: 1px solid var(--rule);
}

.heading {
  min-height: 78px;
  gap: var(--space-4);
}

.actions {
  flex: none;
}

.subtitle {
  font-style: italic;
}

.content {
  position: relative;
  flex: 1;
  min-height: 0;
  padding: var(--space-4) calc(var(--gutter) - var(--scrollbar)) 72px var(--gutter);
  overflow-y: auto;
  scrollbar-gutter: stable;
}

.fills {
  padding-bottom: var(--space-4);
}

.fills .measure {
  height: 100%;
}
</style>
