<script setup lang="ts" generic="Item extends { id: string; name: string }">
defineProps<{ label: string; groups: readonly { title?: string; items: readonly Item[] }[] }>()
const picked = defineModel<string | undefined>({ required: true })
</script>

<!-- The list down the side of a screen, from which one thing is chosen. The slot adds to the right of each name. -->
<template>
  <nav class="list paper" :aria-label="label">
    <template v-for="group in groups" :key="group.title">
      <p v-if="group.title && group.items.length > 0" class="eyebrow clipped" :title="group.title">{{ group.title }}</p>
      <button
        v-for="item in group.items"
        :key="item.id"
        type="button"
        class="hoverable row"
        :aria-current="item.id === picked"
        @click="picked = item.id"
      >
        <span class="grow clipped" :title="item.name">{{ item.name }}</span>
        <span class="aside row small"><slot :item /></span>
      </button>
    </template>
  </nav>
</template>

<style scoped>
.list {
  min-height: 0;
  max-height: 100%;
  padding: var(--space-1);
  overflow-y: auto;
}

.eyebrow {
  padding: var(--space-2) var(--space-2) var(--space-1);
}

button {
  width: 100%;
  padding: 6px var(--space-2);
  border-radius: var(--radius);
  outline-offset: -2px;
}

button[aria-current='true'] {
  background: var(--wash);
  font-weight: 600;
  box-shadow: inset 3px 0 var(--accent);
}

.aside {
  flex: none;
  font-weight: 400;
}
</style>
