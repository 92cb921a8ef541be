import { installElectron } from './electron.js'
import { requireSandbox } from './sandbox.js'
import { isRoot, must, root, SetupError } from './shell.js'
import { hasDisplay, installSystemPackages } from './system.js'

export function readyElectron({ virtualDisplay }) {
  const electron = installElectron()
  installSystemPackages(electron, { virtualDisplay })
  process.env.ELECTRON_EXEC_PATH = electron
  return electron
}

/** Opens the built app, with any files taken from the folder `cwd`. */
export function launch(args, cwd) {
  if (!hasDisplay)
    throw new SetupError('There is no display to open the window on. The command line works without one.')
  const electron = readyElectron({ virtualDisplay: false })
  requireSandbox(electron)
  // An editor's terminal may have set this, and Electron would then start as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  must(electron, [...(isRoot ? ['--no-sandbox'] : []), root, ...args], { cwd, env })
}
