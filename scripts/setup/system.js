import { isRoot, must, outputOf, SetupError } from './shell.js'

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1']
const VIRTUAL_DISPLAY = ['xvfb', 'xauth']

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** On Linux, installs what Electron lacks when we may, and otherwise names the one command that does. */
export function installSystemPackages(electron, { virtualDisplay }) {
  if (process.platform !== 'linux') return
  const missing = [
    ...(outputOf('ldd', [electron])?.includes('not found') ? LIBRARIES : []),
    ...(virtualDisplay && !outputOf('sh', ['-c', 'command -v xvfb-run && command -v xauth']) ? VIRTUAL_DISPLAY : []),
  ]
  if (missing.length > 0) installDebianPackages('Electron', missing)
}

export function installDebianPackages(neededBy, packages, ...flags) {
  if (!isRoot)
    throw new SetupError(
      `${neededBy} needs some system packages. Run this, then try again:\n  sudo apt-get install ${[...flags, ...packages].join(' ')}`,
    )
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  must('apt-get', ['update', '-qq'], { env })
  must('apt-get', ['install', '-y', '-qq', ...flags, ...packages], { env })
}
