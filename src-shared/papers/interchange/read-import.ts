import { refuse } from '../../basics/refusal'
import { listed } from '../../basics/text/words'
import { openFivetools } from './fivetools/file'
import type { Found } from './found'
import { openFoundry } from './foundry/file'
import { readOpened } from './read-opened'
import { openShared } from './share/read-shared'

/** Reads all that a campaign can hold in decoded JSON or YAML. */
export function readImport(content: unknown, fileName: string): Found {
  const opened = openShared(content, fileName) ?? openFoundry(content, fileName) ?? openFivetools(content)
  if (opened.ships.length + opened.extras.length > 0) return readOpened(opened, fileName)
  const instead =
    opened.left.length > 0
      ? `It has only ${listed(opened.left)}.`
      : 'Harbormaster reads 5etools vehicles, Foundry vehicle actors and its own shared files.'
  refuse(`${fileName} holds no vehicle to import. ${instead}`)
}
