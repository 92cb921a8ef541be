import { ended } from '../../basics/text/words'
import type { TextBlock } from '../../records/designs'
import type { ModificationEffect } from '../../records/modification-effects'
import type { Ship } from '../../records/ships'
import { effectsWords } from './effect-words'
import { fittingName } from './fitting'

/** The rules apply these, but no stat shows them. */
const WITHOUT_A_STAT: ModificationEffect['kind'][] = ['save', 'regain', 'shield', 'sweep', 'extra-actions']

/** The traits that her modifications give her, in words for a stat block. */
export function gainedTraits(ship: Ship): TextBlock[] {
  return ship.fittings.flatMap((fitting) => {
    const fullName = fittingName(ship, fitting)
    const applied = effectsWords(fitting.effects.filter(({ kind }) => WITHOUT_A_STAT.includes(kind)))
    // A trait with the modification's name reads as all that it does, so it gives the defences too.
    const defences = ended(effectsWords(fitting.effects.filter(({ kind }) => kind === 'defence')))
    const traits = fitting.effects.flatMap((effect) => {
      if (effect.kind !== 'trait') return []
      const { name, text } = effect
      return name === fitting.name ? { name: fullName, text: `${defences} ${text}`.trim() } : { name, text }
    })
    return applied ? [{ name: fullName, text: ended(applied) }, ...traits] : traits
  })
}
