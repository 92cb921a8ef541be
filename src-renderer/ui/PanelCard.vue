<script setup lang="ts">
defineProps<{ title: string; hint?: string }>()
</script>

<template>
  <section class="panel paper stack" :aria-label="title">
    <div class="row spread">
      <div class="grow">
        <h2>{{ title }}</h2>
        <p v-if="hint" class="small faded">{{ hint }}</p>
      </div>
      <slot name="actions" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  padding: var(--space-4);
}
</style>
