// Loaded before the command line, to kill it at the step of its save that DIE_AT names.
import files from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'

const { open, rename } = files

function reach(step) {
  if (step === process.env.DIE_AT) process.kill(process.pid, 'SIGKILL')
}

files.open = async (path, ...rest) => {
  const file = await open(path, ...rest)
  if (!String(path).endsWith('.harbor.tmp')) return file
  const write = file.writeFile.bind(file)
  file.writeFile = async (bytes) => {
    const half = Math.floor(bytes.length / 2)
    await write(bytes.subarray(0, half))
    reach('half written')
    await write(bytes.subarray(half))
  }
  return file
}

files.rename = async (from, to) => {
  if (to.endsWith('.harbor')) reach('written')
  await rename(from, to)
  if (to.endsWith('.harbor')) reach('put in place')
}

syncBuiltinESMExports()
