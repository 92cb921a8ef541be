import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeEach } from 'vitest'

// Each test, with any command that it runs, keeps its backups apart from the others' and from the developer's own.
const home = join(tmpdir(), `harbormaster-backups-${randomUUID()}`)
const useFreshFolder = () => void (process.env.HARBORMASTER_BACKUPS = join(home, randomUUID()))

useFreshFolder()
beforeEach(useFreshFolder)
afterAll(() => rmSync(home, { recursive: true, force: true }))
