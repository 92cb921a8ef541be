import { LIMITS } from '../../basics/limits'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import { MOST_IMPORTED } from './arrivals'
import type { Found, Opened } from './found'

/** Reads each thing in a file, within the limits on one import. */
export function readOpened({ format, ships, extras, left }: Opened, fileName: string): Found {
  const most = Math.max(ships.length, extras.length)
  if (most > MOST_IMPORTED) {
    const things = most === ships.length ? 'vehicles' : format === '5etools' ? 'upgrades and creatures' : 'things'
    refuse(
      `${fileName} holds ${figure(most)} ${things}, more than the limit of ${figure(MOST_IMPORTED)} in one import.`,
    )
  }
  // Counts multiply a weapon and its text, so a small file can describe more than a campaign could hold.
  let size = 0
  const weighed = <Thing>(read: () => Thing): Thing => {
    const thing = read()
    size += JSON.stringify({ ...thing, original: '' }).length
    if (size > LIMITS.importBytes) {
      refuse(`The ships in ${fileName} come to more than the limit of ${LIMITS.importBytes / 1e6} MB for one import.`)
    }
    return thing
  }
  return { format, ships: ships.map(weighed), extras: extras.map(weighed), left }
}
