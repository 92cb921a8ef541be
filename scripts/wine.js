// Runs tests on the Windows build of Node. Anywhere but on Windows, that takes Wine.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cache, must, outputOf, SetupError, succeeds } from './setup/shell.js'
import { installDebianPackages } from './setup/system.js'

const NODE = '20.20.0'
const nodeFolder = join(cache, `windows-node-${NODE}`)
const prefix = join(cache, 'wine')

/** Makes a folder under another name first, so that one that was cut short is never taken for whole. */
function once(folder, make) {
  if (existsSync(folder)) return
  const draft = `${folder}-draft`
  rmSync(draft, { recursive: true, force: true })
  mkdirSync(cache, { recursive: true })
  make(draft)
  renameSync(draft, folder)
}

function wineSettings(WINEPREFIX) {
  // Without the overrides, Wine offers to download .NET and a browser, and adds itself to the desktop's menus.
  const WINEDLLOVERRIDES = 'mscoree,mshtml,winemenubuilder.exe='
  return { ...process.env, WINEPREFIX, WINEDLLOVERRIDES, WINEDEBUG: '-all', WINEPATH: nodeFolder, LC_ALL: 'C.UTF-8' }
}

function fetchNode(folder) {
  if (!outputOf('micromamba', ['--version']))
    throw new SetupError('Node for Windows comes from conda-forge. Install micromamba, then try again.')
  const wanted = ['--platform', 'win-64', '-c', 'conda-forge', '--no-deps', `nodejs=${NODE}`]
  must('micromamba', ['create', '--yes', '--quiet', '--prefix', folder, ...wanted])
}

function makePrefix(folder) {
  console.error('Setting Wine up…')
  const options = { env: wineSettings(folder), stdio: 'ignore' }
  must('wineboot', ['--init'], options)
  must('winecfg', ['-v', 'win10'], options)
  must('wineserver', ['--wait'], options)
}

/** `script` is a path from the project's root. */
export function runOnWindows(script) {
  if (process.platform === 'win32') return must(process.execPath, ['--test-reporter=spec', script])
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new SetupError('This test runs on Windows, or on x64 Linux with Wine.')
  if (!outputOf('wine', ['--version']))
    installDebianPackages('This test', ['wine64', 'wine'], '--no-install-recommends')
  once(nodeFolder, fetchNode)
  once(prefix, makePrefix)

  // Node for Windows cannot write to a Unix pipe, so its report goes through a file.
  const report = join(prefix, 'drive_c', 'report.txt')
  rmSync(report, { force: true })
  const command = `node.exe --test-reporter=spec ${script} <NUL >C:\\report.txt 2>&1`
  const passed = succeeds('wine', ['cmd', '/c', command], { env: wineSettings(prefix), stdio: 'ignore' })
  if (!existsSync(report)) throw new SetupError(`Wine did not start. Delete ${prefix}, then try again.`)
  console.log(readFileSync(report, 'utf8'))
  if (!passed) throw new SetupError('The tests on Node for Windows failed.')
}
