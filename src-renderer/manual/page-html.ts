import { Marked } from 'marked'
import { anchorOf, resolved } from './links'
import { PAGES, type ManualPage } from './pages'

const IMAGES = import.meta.glob<string>('../../docs/images/*', { query: '?url', import: 'default', eager: true })

export function pageHtml(page: ManualPage): string {
  const marked = new Marked({
    renderer: {
      // One level down, as the dialog's own title stands above the page.
      heading({ tokens, depth, text }) {
        return `<h${depth + 1} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth + 1}>`
      },
      // The window cannot leave the manual, so a link to anywhere else is only its words.
      link({ href, tokens }) {
        const link = resolved(page.id, href)
        const words = this.parser.parseInline(tokens)
        return PAGES.some(({ id }) => link.split('#')[0] === id) ? `<a href="${link}">${words}</a>` : words
      },
    },
  })
  return marked
    .parse(page.markdown, { async: false })
    .replace(/src="\.\.\/(images\/[^"]+)"/g, (_all, path) => `src="${IMAGES[`../../docs/${path}`]}"`)
    .replaceAll('<pre>', '<pre tabindex="0">')
}
