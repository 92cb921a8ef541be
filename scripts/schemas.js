import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { outputOf, root, SetupError } from './setup/shell.js'

/** Writes the JSON Schemas that a release publishes, from the build that it ships. */
export function writeSchemas(folder) {
  mkdirSync(folder, { recursive: true })
  for (const kind of ['campaign', 'script']) {
    const schema = outputOf(process.execPath, [join(root, 'out', 'main', 'cli.js'), 'schema', kind])
    if (!schema) throw new SetupError(`The ${kind} schema could not be made.`)
    writeFileSync(join(folder, `harbormaster-${kind}.schema.json`), schema)
  }
}
