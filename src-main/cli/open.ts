import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { suggestion } from '@shared/basics/lookup'
import { refuse } from '@shared/basics/refusal'
import { quoted } from '@shared/basics/text/words'
import { readCampaign } from './campaigns'
import { VERBS } from './verbs'

/** From out/main/, where every part of the build lies. */
const LAUNCHER = ['..', '..', 'scripts', 'open.js'].join('/')

export async function openWindow(args: string[]): Promise<void> {
  const [file] = args
  if (file?.startsWith('-')) refuse(`There is no option ${quoted(file)}. See "harbormaster --help".`)
  if (file !== undefined && (args.length > 1 || (!existsSync(file) && !/[./\\]/.test(file)))) {
    refuse(`There is no verb called ${quoted(file)}.${suggestion(Object.keys(VERBS), file)}`)
  }
  // A fault in the file is better said here than in a window.
  if (file !== undefined) await readCampaign(file)
  const launcher = fileURLToPath(new URL(LAUNCHER, import.meta.url))
  const { status } = spawnSync(process.execPath, [launcher, ...args.map((path) => resolve(path))], { stdio: 'inherit' })
  process.exitCode = status === 0 ? 0 : 1
}
