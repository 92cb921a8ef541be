import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'

export const BIN = resolve('out/main/cli.js')

/** Runs the built command line. */
export const cli = (args, input = undefined) =>
  spawnSync(process.execPath, [BIN, ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 28 })
