import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const pages = readdirSync('docs', { recursive: true, encoding: 'utf8' }).flatMap((name) =>
  name.endsWith('.md') ? [join('docs', name)] : [],
)
const read = (path) => readFileSync(path, 'utf8')

test('every link and picture leads to a file', () => {
  const broken = ['README.md', 'CHANGELOG.md', ...pages].flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")([^)"#:]+)[)"#]/g)].flatMap(([, target]) =>
      existsSync(join(dirname(page), target)) ? [] : [`${page}: ${target}`],
    ),
  )
  expect(broken).toEqual([])
})
