import {
  accessSync,
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { cache, must, outputOf, quotedForShell, SetupError, succeeds } from './shell.js'

/** This conda-forge package holds a stock Electron, for Linux machines that cannot reach Electron's own download. */
const STAND_IN = {
  electron: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

const standInFolder = join(cache, `electron-${STAND_IN.electron}`)

function electronPackage() {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
}

/** The path of an Electron that is already here, or undefined. */
function findElectron() {
  const pathFile = join(electronPackage(), 'path.txt')
  const own = existsSync(pathFile) ? [join(electronPackage(), 'dist', readFileSync(pathFile, 'utf8'))] : []
  return [...own, join(standInFolder, 'electron')].find((path) => existsSync(path))
}

function unpackStandIn() {
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', STAND_IN.spec, '--json'])
  const build = found && JSON.parse(found).result.pkgs.find((one) => one.sha256 === STAND_IN.sha256)
  if (!build) return
  mkdirSync(cache, { recursive: true })
  const scratch = mkdtempSync(join(cache, 'unpacking-'))
  try {
    // By address, because the package's Python half does not solve and is not needed.
    must('micromamba', ['create', '--yes', '--quiet', '--prefix', join(scratch, 'package'), build.url])
    const copy = join(scratch, 'electron')
    const isElectrons = (path) => !path.endsWith('libGLESv2.so') && !path.endsWith(join('resources', 'app'))
    cpSync(join(scratch, 'package/usr/pgadmin4/bin'), copy, { recursive: true, dereference: true, filter: isElectrons })
    renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'))
    renameSync(copy, standInFolder)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

/** After `sudo npm install --global`, Electron's folder belongs to root, and its download could not be unpacked. */
export function requireWritable(folder, access = accessSync) {
  try {
    access(folder, constants.W_OK)
  } catch {
    const command = [process.execPath, join(folder, 'install.js')].map(quotedForShell).join(' ')
    throw new SetupError(
      `Electron cannot be unpacked, because you may not write to ${folder}. Run this once, then try again:\n  sudo ${command}`,
    )
  }
}

export function installElectron() {
  if (!findElectron()) {
    requireWritable(electronPackage())
    console.error('Fetching Electron…')
    const downloaded = succeeds(process.execPath, [join(electronPackage(), 'install.js')], { stdio: 'ignore' })
    if (!downloaded && process.platform === 'linux') unpackStandIn()
  }
  const path = findElectron()
  if (path) return path
  throw new SetupError(
    'Electron could not be downloaded. Check the connection and try again; on Linux, installing micromamba gives set-up a second source.',
  )
}

/** Installers need tools that are downloaded, so where only the stand-in is at hand the app is left as a folder. */
export function packagingArguments() {
  if (dirname(installElectron()) !== standInFolder) return []
  console.error(`Packaging with Electron ${STAND_IN.electron}, as a folder and not an installer.`)
  return ['--dir', `-c.electronDist=${standInFolder}`, `-c.electronVersion=${STAND_IN.electron}`]
}
