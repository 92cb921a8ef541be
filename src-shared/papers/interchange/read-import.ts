import { refuse } from '../../basics/refusal'
import { listed } from '../../basics/text/words'
import { isFivetools, openFivetools } from './fivetools/file'
import { WE_READ, type Found } from './found'
import { openFoundry } from './foundry/file'
import { readOpened } from './read-opened'
import { openShared } from './share/read-shared'

/** Reads all that a campaign can hold in decoded JSON or YAML. */
export function readImport(content: unknown, fileName: string): Found {
  const opened = openShared(content, fileName) ?? openFoundry(content, fileName) ?? openFivetools(content)
  if (opened.ships.length + opened.extras.length > 0) return readOpened(opened, fileName)
  if (opened.format === '5etools' && !isFivetools(content))
    refuse(
      `${fileName} is not a kind of data that Harbormaster knows. It has no vehicle, character or calendar that can be read. ${WE_READ}`,
    )
  const instead = opened.left.length > 0 ? `It has only ${listed(opened.left)}. ` : ''
  refuse(`${fileName} holds no vehicle to import. ${instead}${WE_READ}`)
}
