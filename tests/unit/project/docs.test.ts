import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { COMMANDS } from '@shared/campaign/commands'

const pages = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []))
const read = (path) => readFileSync(path, 'utf8')

test("every page is in the README's table, which is also the manual's contents in the window", () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([])
})

test('every link and picture leads to a file', () => {
  const broken = ['README.md', ...pages].flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")([^)"#:]+)[)"#]/g)].flatMap(([, target]) =>
      existsSync(join(dirname(page), target)) ? [] : [`${page}: ${target}`],
    ),
  )
  expect(broken).toEqual([])
})

test('every command is in the manual', () => {
  const manual = pages.map(read).join()
  expect(Object.keys(COMMANDS).filter((type) => !manual.includes(`\`${type}\``))).toEqual([])
})
