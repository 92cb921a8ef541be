import * as z from 'zod'
import { checked } from '../../../basics/checked'
import { refuse } from '../../../basics/refusal'
import { figure } from '../../../basics/text/words'
import { allSettings } from '../../../rulebooks/house-rules/settings'
import { packFaults } from '../../../rulebooks/pack-faults'
import { Arrival, Extra, type HouseRules } from '../arrivals'
import type { FoundExtra, Opened } from '../found'
import { fieldsOf } from '../loose'
import { Notes } from '../notes'
import { outlineOf } from '../original'
import { SHARED_FORMAT, SHARED_VERSION } from './shared-file'

const Envelope = z.strictObject({
  format: z.literal(SHARED_FORMAT),
  version: z.literal([1, SHARED_VERSION]),
  ships: z.array(z.unknown()).default([]),
  extras: z.array(z.unknown()).default([]),
})

const SharedShip = Arrival.omit({ coin: true, secret: true })

/** One rule that this version lacks, or one value out of range, does not cost the set. */
function usableRules(rules: HouseRules): FoundExtra {
  const notes = new Notes()
  const settings = new Map(allSettings().map((setting) => [setting.path, setting]))
  const changes = Object.entries(rules.changes).flatMap(([path, given]) => {
    const setting = settings.get(path)
    const value = setting?.values.safeParse(given).data
    if (value !== undefined) return [[path, value]]
    if (setting)
      notes.add('odd', `${setting.group}, ${setting.label}`, 'This value is not allowed, so it was left out', given)
    else notes.add('odd', path, 'There is no such rule, so it was left out', given)
    return []
  })
  return { ...rules, changes: Object.fromEntries(changes), findings: notes.findings }
}

/** Null if it is not one of our shared files. */
export function openShared(content: unknown, fileName: string): Opened | null {
  const { format, version } = fieldsOf(content)
  if (format !== SHARED_FORMAT) return null
  if (typeof version === 'number' && version > SHARED_VERSION)
    refuse(`${fileName} was shared from a newer Harbormaster. Update this one to import it.`)
  const { ships, extras } = checked(Envelope, content, fileName)
  return {
    format: 'Harbormaster',
    ships: ships.map((ship, place) => () => ({
      kind: 'ship',
      ...checked(SharedShip, ship, `${fileName}, ship ${figure(place + 1)}`),
      findings: [],
      original: outlineOf(ship),
    })),
    extras: extras.map((given, place) => () => {
      const subject = `${fileName}, entry ${figure(place + 1)}`
      const extra = checked(Extra, given, subject)
      if (extra.kind === 'pack')
        for (const [field, fault] of packFaults(extra.pack)) refuse(`${subject}: "pack.${field}" ${fault}.`)
      return extra.kind === 'rules' ? usableRules(extra) : { ...extra, findings: [], original: outlineOf(given) }
    }),
    left: [],
  }
}
