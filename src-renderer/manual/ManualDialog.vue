<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { hasWords } from '@shared/basics/text/words'
import AppDialog from '../ui/AppDialog.vue'
import PickList from '../ui/PickList.vue'
import SearchField from '../ui/SearchField.vue'
import { pageHtml } from './page-html'
import { PAGES } from './pages'

/** "repairs.md", or "repairs.md#rulings". */
const link = defineModel<string>({ required: true })
const search = ref('')
const article = useTemplateRef('article')

const found = computed(() => PAGES.filter(({ markdown }) => hasWords(markdown, search.value)))
const page = computed(() => PAGES.find(({ id }) => id === link.value.split('#')[0]) ?? PAGES[0]!)

function follow(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  link.value = href.startsWith('#') ? page.value.id + href : href
}

watch([link, article], async () => {
  await nextTick()
  const heading = document.getElementById(link.value.split('#')[1] ?? '')
  if (heading) heading.scrollIntoView()
  else article.value?.scrollTo(0, 0)
})
</script>

<template>
  <AppDialog title="The manual" :width="1080">
    <div class="browser manual">
      <div class="stack">
        <SearchField v-model="search" label="Search the manual" />
        <PickList
          v-if="found.length > 0"
          :model-value="page.id"
          label="Pages"
          :groups="[{ items: found }]"
          @update:model-value="link = $event!"
        />
        <p v-else class="faded">No page has all those words.</p>
      </div>
      <!-- eslint-disable-next-line vue/no-v-html -- Our own pages, bundled at build; never a user's text. -->
      <article ref="article" tabindex="0" :aria-label="page.name" @click="follow" v-html="pageHtml(page.markdown)" />
    </div>
  </AppDialog>
</template>

<style scoped>
.manual {
  height: calc(91vh - 110px);
  --aside: 210px;
}

article {
  padding-inline: var(--space-2) var(--space-4);
  line-height: 1.6;
}

article > :deep(* + *) {
  margin-top: var(--space-3);
}

article :deep(h2) {
  font-size: var(--text-xl);
}

article :deep(h3) {
  margin-top: var(--space-5);
  font-size: var(--text-l);
}

article :deep(:is(ul, ol)) {
  padding-left: var(--space-5);
  list-style: revert;
}

article :deep(img) {
  max-width: 100%;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
}

article :deep(table) {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-s);
}

article :deep(:is(th, td)) {
  padding: var(--space-1) var(--space-3) var(--space-1) 0;
  border-bottom: 1px solid var(--rule);
  text-align: left;
  vertical-align: top;
}

article :deep(code) {
  font-family: monospace;
  font-size: var(--text-s);
}

article :deep(pre) {
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--wash);
  white-space: pre-wrap;
}
</style>
