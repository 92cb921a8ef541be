import { readFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { disk } from '@main/files/disk'

export const systemError = (code) => Object.assign(new Error(code), { code, syscall: 'write' })

const HANDLE_CALLS = [
  'appendFile',
  'writeFile',
  'truncate',
  'sync',
  'datasync',
  'readFile',
  'read',
  'stat',
  'close',
  'chmod',
  'chown',
]

const real = { ...disk }

export const mendDisk = () => void Object.assign(disk, real)

/**
 * Passes every file operation through `meddle({ name, path, args, run })`, whose answer is the operation's.
 * Flushes are not really made, to keep thousands of runs quick; `powerCuts` models what they do.
 */
export function meddleWithDisk(meddle) {
  const wrap =
    (name, path, work) =>
    async (...args) =>
      meddle({ name, path: path ?? args[0], args, run: (...other) => work(...(other.length > 0 ? other : args)) })
  for (const name of Object.keys(real)) disk[name] = wrap(name, undefined, real[name])
  disk.open = wrap('open', undefined, async (path, ...rest) => {
    const file = await real.open(path, ...rest)
    const close = file.close.bind(file)
    for (const name of HANDLE_CALLS)
      file[name] = wrap(name, path, name.endsWith('sync') ? async () => {} : file[name].bind(file))
    // The system frees a handle, and its lock, even when closing it reports a fault.
    const meddled = file.close
    file.close = () => meddled().finally(close)
    return file
  })
}

/** Follows one folder's operations, and gives what a power cut could leave of it: only what has been flushed. */
export function powerCuts(folder, start) {
  const names = new Map<string, { flushed }>(Object.entries(start).map(([name, flushed]) => [name, { flushed }]))
  let flushedNames = new Map(names)
  return {
    follow({ name, path, args }) {
      const file = basename(path)
      if (path === folder && name === 'sync') flushedNames = new Map(names)
      if (dirname(path) !== folder) return
      if (name === 'open' && !names.has(file)) names.set(file, { flushed: '' })
      if (name.endsWith('sync')) names.get(file).flushed = readFileSync(path)
      if (name === 'rename') names.set(basename(args[1]), names.get(file))
      if (name === 'rename' || name === 'rm') names.delete(file)
    },
    /** By itself a drive may have got round to none of the folder's new names, to all, or only to the deletions. */
    outcomes: () =>
      [[...flushedNames], [...names], [...flushedNames].filter(([name]) => names.has(name))].map((known) =>
        Object.fromEntries(known.map(([name, { flushed }]) => [name, flushed])),
      ),
  }
}
