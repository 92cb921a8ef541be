<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref } from 'vue'
import TextField from './TextField.vue'

const props = defineProps<{ label: string; suggestions: readonly string[] }>()
const tags = defineModel<string[]>({ required: true })
const typed = ref('')

/** The start of just one suggestion stands for it: "water" is water vehicles. */
function completed(word: string): string {
  const [only, another] = props.suggestions.filter((suggestion) => suggestion.startsWith(word))
  return only && !another && word.length > 2 ? only : word
}

function add(): void {
  // "fire, cold" is two, but a sentence with a comma in it is one.
  const words = typed.value.split(',').map((word) => completed(word.trim().toLowerCase()))
  const added = words.every((word) => props.suggestions.includes(word)) ? words : [typed.value.trim()]
  tags.value = [...new Set([...tags.value, ...added.filter(Boolean)])]
  typed.value = ''
}
</script>

<template>
  <div class="stack tight">
    <TextField
      v-model="typed"
      :label
      :suggestions
      placeholder="Type one and press Enter"
      @change="add"
      @keydown.enter.prevent="add"
    />
    <ul v-if="tags.length > 0" class="tags row wrap">
      <li v-for="tag in tags" :key="tag">
        <button
          type="button"
          class="row small"
          :aria-label="`Remove ${tag} from ${label}`"
          @click="tags = tags.filter((other) => other !== tag)"
        >
          {{ tag }} <X :size="12" aria-hidden="true" />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.tags,
button {
  gap: var(--space-1);
}

button {
  min-height: 24px;
  padding: 0 var(--space-2);
  border-radius: var(--radius-l);
  background: var(--wash);
}
</style>
