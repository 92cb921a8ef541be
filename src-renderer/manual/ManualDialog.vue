<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { hasWords } from '@shared/basics/text/words'
import { useCampaignFile } from '../stores/campaign-file'
import AppDialog from '../ui/AppDialog.vue'
import PickList from '../ui/PickList.vue'
import SearchField from '../ui/SearchField.vue'
import { pageHtml } from './page-html'
import { PAGES, PARTS } from './pages'
import { SCREEN_HELP, WELCOME_HELP } from './screen-help'

const { start } = defineProps<{
  /** Such as "reference/repairs.md#rulings". Without it, the manual opens at the help for the screen in view. */
  start?: string
}>()
const screenHelp = useCampaignFile().file && SCREEN_HELP[useRoute().matched.at(-1)?.path ?? '']
const link = ref(start ?? screenHelp ?? WELCOME_HELP)
const search = ref('')
const article = useTemplateRef('article')

const page = computed(() => PAGES.find(({ id }) => id === link.value.split('#')[0])!)
const html = computed(() => pageHtml(page.value))
const found = computed(() =>
  PARTS.map(({ title, items }) => ({
    title,
    items: items
      .filter(({ markdown }) => hasWords(markdown, search.value))
      .map(({ id, name }) => ({ id, name: name === title ? 'Contents' : name })),
  })),
)

function follow(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  open(href)
}

async function showLink(): Promise<void> {
  await nextTick()
  if (!article.value) return
  article.value.scrollTo(0, 0)
  // A picture that loaded later would push the heading out of view.
  await Promise.allSettled([...article.value.querySelectorAll('img')].map((picture) => picture.decode()))
  article.value?.querySelector(`[id="${link.value.split('#')[1]}"]`)?.scrollIntoView()
}

function open(wanted: string): void {
  link.value = wanted
  void showLink()
}

watch(article, showLink)
</script>

<template>
  <AppDialog title="The manual" :width="1080">
    <div class="browser manual">
      <div class="stack">
        <SearchField v-model="search" label="Search the manual" />
        <PickList
          v-if="found.some(({ items }) => items.length > 0)"
          :model-value="page.id"
          label="Pages"
          :groups="found"
          @update:model-value="open($event!)"
        />
        <p v-else class="faded">No page has all those words.</p>
      </div>
      <!-- eslint-disable-next-line vue/no-v-html -- Our own pages, bundled at build; never a user's text. -->
      <article ref="article" tabindex="0" :aria-label="page.name" @click="follow" v-html="html" />
    </div>
  </AppDialog>
</template>

<style scoped>
.manual {
  height: calc(91vh - 110px);
  --aside: 230px;
}

article {
  /* The space below lets a link bring even the last heading to the top. */
  padding: 0 var(--space-4) 50vh var(--space-2);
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

article :deep(li + li) {
  margin-top: var(--space-1);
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
