import { anchorOf, linksIn, resolved, withoutComments } from './links'

const SOURCES = import.meta.glob<string>('../../docs/{guide,reference}/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})

export interface ManualPage {
  /** Its path under docs/, such as "guide/set-up.md". */
  id: string
  name: string
  markdown: string
}

function pageAt(id: string): ManualPage {
  const markdown = withoutComments(SOURCES[`../../docs/${id}`]!)
  return { id, name: markdown.slice(2, markdown.indexOf('\n')), markdown }
}

/** A folder's index, and then its pages in the order in which the index names them. */
function partIn(folder: string): { title: string; items: ManualPage[] } {
  const index = pageAt(`${folder}/README.md`)
  const named = new Set(linksIn(index.markdown).map((href) => resolved(index.id, href).split('#')[0]!))
  const pages = [...named].filter((id) => id.startsWith(`${folder}/`) && id !== index.id).map(pageAt)
  return { title: index.name, items: [index, ...pages] }
}

export const PARTS = ['guide', 'reference'].map(partIn)
export const PAGES = PARTS.flatMap(({ items }) => items)

/** Each page cut at its headings, for finding a job or a rule. The guide comes first, and script commands last. */
export function manualSections(): { link: string; title: string; text: string }[] {
  return PAGES.filter(({ id }) => !id.endsWith('/README.md')).flatMap(({ id, name, markdown }) =>
    markdown.split(/^#{2,3} /m).map((section, place) => {
      const heading = section.slice(0, section.indexOf('\n')).replaceAll('`', '')
      // Where a link leads is not part of what the page says.
      const text = section.replace(/\]\([^)]*\)/g, '')
      return place === 0
        ? { link: id, title: name, text }
        : { link: `${id}#${anchorOf(heading)}`, title: `${name}: ${heading}`, text }
    }),
  )
}
