import { freeze } from 'immer'
import { KeptCreature } from '../../../records/creatures'
import { BEASTS } from './beasts'
import { MONSTERS } from './monsters'
import { PEOPLE } from './people'

let parsed: KeptCreature[] | undefined

/** The pack does not import this file, so that the creatures are not loaded at launch. */
export function builtInCreatures(): KeptCreature[] {
  return (parsed ??= freeze(
    [...PEOPLE, ...MONSTERS, ...BEASTS]
      .map((row) => KeptCreature.parse({ ...row, id: `bestiary:${row.name.toLowerCase().replaceAll(' ', '-')}` }))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
    true,
  ))
}
