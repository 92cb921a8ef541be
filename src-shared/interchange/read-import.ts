import { FORMAT } from '../campaign/campaign'
import { LIMITS } from '../campaign/limits'
import { refuse } from '../campaign/refusal'
import { MOST_IMPORTED } from '../designs/import-ships'
import { figure, listed } from '../text/words'
import { openFivetools } from './fivetools/file'
import type { Found } from './found'
import { fieldsOf, itemsOf } from './loose'

function whatItIs(content: unknown, left: readonly string[]): string {
  const first = fieldsOf(itemsOf(content)[0])
  if (first.format === FORMAT) return 'It is a Harbormaster campaign, which is opened, not imported.'
  if (first.type === 'vehicle' && (first.system ?? first.data))
    return 'It is a Foundry actor, and only 5etools files can be imported.'
  return left.length > 0
    ? `It has only ${listed(left)}.`
    : 'A 5etools file lists them under "vehicle", each with a name and a vehicleType.'
}

/** Recognises parsed JSON by its content and reads every vehicle in it. */
export function readImport(content: unknown, fileName: string): Found {
  const { vehicles, left } = openFivetools(content)
  if (vehicles.length === 0) refuse(`${fileName} holds no vehicle to import. ${whatItIs(content, left)}`)
  if (vehicles.length > MOST_IMPORTED) {
    refuse(
      `${fileName} holds ${figure(vehicles.length)} vehicles, past the limit of ${figure(MOST_IMPORTED)} in one import.`,
    )
  }
  // Counts multiply a weapon and its text, so a small file can describe more than a campaign could hold.
  let size = 0
  const ships = vehicles.map((read) => {
    const ship = read()
    size += JSON.stringify(ship).length
    if (size > LIMITS.importBytes) {
      refuse(`The ships in ${fileName} come to more than the limit of ${LIMITS.importBytes / 1e6} MB for one import.`)
    }
    return ship
  })
  return { format: '5etools', ships, left }
}
