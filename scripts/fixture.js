import { createHash } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { must, root } from './setup/shell.js'

/** A PNG of one pixel. */
const DOT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNYrKUAAAJhAO4EcoZiAAAAAElFTkSuQmCC'

/** Saves the sample, with a picture, as the fixture of the present format. Those of earlier formats are never remade. */
export function makeFixture() {
  const folder = mkdtempSync(join(tmpdir(), 'harbormaster-'))
  const path = join(folder, 'fixture.harbor')
  const env = { ...process.env, HARBORMASTER_BACKUPS: folder }
  const harbormaster = (args, input) =>
    must(process.execPath, ['out/main/cli.js', ...args], { env, input, stdio: ['pipe', 'ignore', 'inherit'] })
  try {
    harbormaster(['new', path, '--sample', '--seed', '1'])
    const sample = JSON.parse(readFileSync(path, 'utf8'))
    const picture = { sha256: createHash('sha256').update(DOT, 'base64').digest('hex'), width: 1, height: 1 }
    const pictures = { ...sample.pictures, [picture.sha256]: DOT }
    writeFileSync(path, JSON.stringify({ ...sample, id: 'fixture', pictures }))
    const ship = Object.values(sample.state.ships).find(({ archived }) => !archived).id
    harbormaster(['run', path, '-'], JSON.stringify([{ type: 'ship.picture', ship, picture }]))
    writeFileSync(join(root, 'tests', 'fixtures', `format-${sample.version}.harbor`), readFileSync(path))
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
