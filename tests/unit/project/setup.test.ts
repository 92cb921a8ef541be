import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { requireWritable } from '../../../scripts/setup/electron.js'
import { requireSandbox } from '../../../scripts/setup/sandbox.js'
import { scratchFolder } from '../support/scratch'

test('where the system denies Electron its sandbox, set-up gives the command that mends it', () => {
  const folder = scratchFolder()
  const [electron, helper] = ['electron', 'chrome-sandbox'].map((name) => join(folder, name))
  writeFileSync(helper, '')
  const ubuntu = (name) => (name === 'apparmor_restrict_unprivileged_userns' ? '1' : null)
  expect(() => requireSandbox(electron, ubuntu, false)).toThrow(`sudo chmod 4755 '${helper}'`)
  expect(() => requireSandbox(electron, () => null, false)).not.toThrow()
})

test('after an install with sudo, set-up names the folder and not the network', () => {
  const folder = scratchFolder()
  const denied = () => {
    throw Object.assign(new Error('permission denied'), { code: 'EACCES' })
  }
  expect(() => requireWritable(folder, denied)).toThrow(`sudo '${process.execPath}' '${join(folder, 'install.js')}'`)
  expect(() => requireWritable(folder)).not.toThrow()
})
