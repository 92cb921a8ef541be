import { Marked } from 'marked'
import { anchorOf, PAGES } from './pages'

const IMAGES = import.meta.glob<string>('../../docs/images/*', { query: '?url', import: 'default', eager: true })

const marked = new Marked({
  hooks: {
    postprocess: (html) =>
      html.replace(/src="\.\.\/(images\/[^"]+)"/g, (_all, path) => `src="${IMAGES[`../../docs/${path}`]}"`),
  },
  renderer: {
    // One level down, as the dialog's own title stands above the page.
    heading({ tokens, depth, text }) {
      return `<h${depth + 1} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth + 1}>`
    },
    // The window cannot leave the manual, so a link to anywhere else is only its words.
    link({ href, tokens }) {
      const isInside = href.startsWith('#') || PAGES.some(({ id }) => href.split('#')[0] === id)
      return isInside ? false : this.parser.parseInline(tokens)
    },
  },
})

export function pageHtml(markdown: string): string {
  return marked.parse(markdown, { async: false }).replaceAll('<pre>', '<pre tabindex="0">')
}
