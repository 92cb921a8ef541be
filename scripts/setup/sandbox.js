import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isRoot, quotedForShell, SetupError } from './shell.js'

const SETUID = 0o4000

function kernelSetting(name) {
  const path = `/proc/sys/kernel/${name}`
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : null
}

/** Some Linux systems, Ubuntu 24.04 among them, deny Chromium its usual sandbox. Its helper then has to belong to root. */
export function requireSandbox(electron, setting = kernelSetting, asRoot = isRoot) {
  const isDenied =
    setting('apparmor_restrict_unprivileged_userns') === '1' || setting('unprivileged_userns_clone') === '0'
  const helper = join(dirname(electron), 'chrome-sandbox')
  const found = statSync(helper, { throwIfNoEntry: false })
  if (asRoot || !isDenied || !found || (found.uid === 0 && found.mode & SETUID)) return
  const quoted = quotedForShell(helper)
  throw new SetupError(
    `This system keeps Electron from starting its sandbox. Run this once, then try again:\n  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`,
  )
}
