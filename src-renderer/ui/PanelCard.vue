<script setup lang="ts">
defineProps<{ title: string; hint?: string }>()
</script>

<template>
  <section class="panel paper stack" :aria-label="title">
    <div class="top row">
      <div class="grow">
        <h2>{{ title }}</h2>
        <p v-if="hint" class="small faded">{{ hint }}</p>
      </div>
      <div v-if="$slots.actions" class="beside row"><slot name="actions" /></div>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  padding: var(--space-4);
}

.top {
  align-items: start;
}

.top p {
  text-wrap: pretty;
}

/* Level with the title, which stands at the same height with buttons or without. */
.beside {
  flex: none;
  min-height: var(--control);
  margin-block: -5px;
}
</style>
