import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { COMMANDS } from '@shared/campaign/commands'
import { anchorOf, linksIn, resolved } from '../../../src-renderer/manual/links'
import { pageHtml } from '../../../src-renderer/manual/page-html'
import { manualSections, PAGES } from '../../../src-renderer/manual/pages'
import { SCREEN_HELP, WELCOME_HELP } from '../../../src-renderer/manual/screen-help'
import { router } from '../../../src-renderer/shell/router'

vi.mock('../../../src-renderer/harbour/HarbourScreen.vue', () => ({ default: {} }))

const FOLDERS = ['guide', 'reference', 'developers']
const filesIn = (folder) => readdirSync(`docs/${folder}`).map((name) => `docs/${folder}/${name}`)
const pages = ['README.md', 'CHANGELOG.md', ...FOLDERS.flatMap(filesIn)]
const read = (path) => readFileSync(path, 'utf8')
const prose = (path) => read(path).replace(/```[^]*?```/g, '')

function targetsOf(page) {
  const pictures = [...prose(page).matchAll(/src="([^"]+)"/g)].map(([, source]) => source)
  return [...linksIn(prose(page)), ...pictures].filter((href) => !href.includes(':')).map((to) => resolved(page, to))
}

function leadsSomewhere(target) {
  const [path, anchor] = target.split('#')
  if (!existsSync(path)) return false
  return !anchor || [...prose(path).matchAll(/^#+ (.+)/gm)].some(([, heading]) => anchorOf(heading) === anchor)
}

test('every link leads to a file, and every anchor to a heading', () => {
  const broken = pages.flatMap((page) => targetsOf(page).flatMap((to) => (leadsSomewhere(to) ? [] : `${page}: ${to}`)))
  expect(broken).toEqual([])
})

test.each(FOLDERS)('every page of docs/%s is in its index', (folder) => {
  const index = `docs/${folder}/README.md`
  const listed = [index, ...targetsOf(index)]
  expect(filesIn(folder).filter((page) => !listed.includes(page))).toEqual([])
})

test('every picture is used', () => {
  const used = pages.flatMap(targetsOf)
  expect(filesIn('images').filter((picture) => !used.includes(picture))).toEqual([])
})

test('every screen and tab has a help link to a section of the guide', () => {
  const screens = new Set(router.getRoutes().flatMap(({ path, redirect }) => (redirect ? [] : path)))
  expect(Object.keys(SCREEN_HELP).sort()).toEqual([...screens].sort())
  const links = [WELCOME_HELP, ...Object.values(SCREEN_HELP)]
  expect(links.filter((link) => !link.startsWith('guide/') || !leadsSomewhere(`docs/${link}`))).toEqual([])
})

test('the guide is under 6,000 words, and has no script command or field', () => {
  const guide = filesIn('guide').map(read).join('\n')
  expect(guide.match(/\S+/g).length).toBeLessThan(6000)
  // A script's field is always written as code, so the guide has no code at all.
  expect(guide.match(/.*`.*/g)).toBeNull()
  expect(Object.keys(COMMANDS).filter((type) => type.includes('.') && guide.includes(type))).toEqual([])
})

test("the Help window has the guide and then the reference, and none of the developers' pages", () => {
  const ids = PAGES.map(({ id }) => `docs/${id}`)
  expect(ids.slice(0, 2)).toEqual(['docs/guide/README.md', 'docs/guide/set-up.md'])
  expect(ids.sort()).toEqual([...filesIn('guide'), ...filesIn('reference')].sort())
  expect(PAGES.filter(({ markdown }) => markdown.includes('<!--'))).toEqual([])
})

test('in the Help window a link can cross folders, and one that leaves the manual is only its words', () => {
  const markdown = '[a](../reference/ships.md#damage) [b](#top) [c](../developers/security.md) [d](https://example.org)'
  expect(pageHtml({ id: 'guide/run.md', name: '', markdown }).trim()).toBe(
    '<p><a href="reference/ships.md#damage">a</a> <a href="guide/run.md#top">b</a> c d</p>',
  )
})

test('every section that the palette offers can be opened', () => {
  expect(manualSections().filter(({ link }) => !leadsSomewhere(`docs/${link}`))).toEqual([])
})
