import { spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'harbormaster')

export const isRoot = process.getuid?.() === 0

/** Set-up cannot go on, and the message says what to do. */
export class SetupError extends Error {}

export const quotedForShell = (word) => `'${word.replaceAll("'", "'\\''")}'`

/** Runs a program in view of the user, and says whether it succeeded. */
export function succeeds(program, args, options = {}) {
  // On Windows, npm is a batch file.
  const shell = process.platform === 'win32' && program === 'npm'
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', shell, ...options }).status === 0
}

export function must(program, args, options) {
  if (!succeeds(program, args, options)) throw new SetupError(`This step failed: ${program} ${args.join(' ')}`)
}

/** What a program prints, or null if it is missing or fails. */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: Infinity })
  return status === 0 ? stdout : null
}

export function reportingFailure(work) {
  try {
    work()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}
