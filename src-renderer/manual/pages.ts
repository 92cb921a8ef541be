import readme from '../../README.md?raw'

const SOURCES = import.meta.glob<string>('../../docs/{guide,reference}/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})

export interface ManualPage {
  /** Its file's name, as other pages link to it. */
  id: string
  name: string
  markdown: string
}

/** The pages under docs/, in the order of the README's table. */
export const PAGES: ManualPage[] = Object.entries(SOURCES)
  .map(([path, markdown]) => ({
    id: path.split('/').at(-1)!,
    name: markdown.slice(2, markdown.indexOf('\n')),
    markdown,
  }))
  .sort((a, b) => readme.lastIndexOf(`/${a.id}`) - readme.lastIndexOf(`/${b.id}`))

export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .replaceAll(' ', '-')
}

/** Each page cut at its headings, for finding a rule. */
export function manualSections(): { link: string; title: string; text: string }[] {
  return PAGES.flatMap(({ id, name, markdown }) =>
    markdown.split(/^#{2,3} /m).map((text, place) => {
      const heading = text.slice(0, text.indexOf('\n')).replaceAll('`', '')
      return place === 0
        ? { link: id, title: name, text }
        : { link: `${id}#${anchorOf(heading)}`, title: `${name}: ${heading}`, text }
    }),
  )
}
