import { LIMITS } from '../../basics/limits'
import { refuse } from '../../basics/refusal'
import { figure, listed } from '../../basics/text/words'
import { FORMAT } from '../../records/campaign'
import { MOST_IMPORTED } from './arrivals'
import { openFivetools } from './fivetools/file'
import type { Found } from './found'
import { openFoundry } from './foundry/file'
import { fieldsOf } from './loose'
import { openShared } from './share/read-shared'

function whatItIs(content: unknown, left: readonly string[]): string {
  if (fieldsOf(content).format === FORMAT) return 'It is a Harbormaster campaign, which is opened, not imported.'
  return left.length > 0
    ? `It has only ${listed(left)}.`
    : 'Harbormaster reads 5etools vehicles, Foundry vehicle actors and its own shared files.'
}

/** Recognises parsed JSON by its content and reads all in it that a campaign can hold. */
export function readImport(content: unknown, fileName: string): Found {
  const { format, ships, extras, left } =
    openShared(content, fileName) ?? openFoundry(content) ?? openFivetools(content)
  if (ships.length + extras.length === 0) refuse(`${fileName} holds no vehicle to import. ${whatItIs(content, left)}`)
  const most = Math.max(ships.length, extras.length)
  if (most > MOST_IMPORTED) {
    const things = most === ships.length ? 'vehicles' : format === '5etools' ? 'upgrades' : 'things'
    refuse(`${fileName} holds ${figure(most)} ${things}, past the limit of ${figure(MOST_IMPORTED)} in one import.`)
  }
  // Counts multiply a weapon and its text, so a small file can describe more than a campaign could hold.
  let size = 0
  const weighed = <Thing>(read: () => Thing): Thing => {
    const thing = read()
    size += JSON.stringify(thing).length
    if (size > LIMITS.importBytes) {
      refuse(`The ships in ${fileName} come to more than the limit of ${LIMITS.importBytes / 1e6} MB for one import.`)
    }
    return thing
  }
  return { format, ships: ships.map(weighed), extras: extras.map(weighed), left }
}
