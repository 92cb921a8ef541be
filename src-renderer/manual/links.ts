/** A heading's anchor, as GitHub makes it, so that one link works there and in the window. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .replaceAll(' ', '-')
}

export function linksIn(markdown: string): string[] {
  return [...markdown.matchAll(/\]\(([^)\s]+)\)/g)].map(([, href]) => href!)
}

/** Where a link leads: "../reference/ships.md#damage" on "guide/run.md" is "reference/ships.md#damage". */
export function resolved(page: string, href: string): string {
  const { pathname, hash } = new URL(href, `file:///${page}`)
  return pathname.slice(1) + hash
}

export function withoutComments(markdown: string): string {
  return markdown.replace(/<!--[^]*?-->/g, '')
}
