import { everyone, nameOf, shipOf, type Fight } from '@shared/fights/encounters/fight'
import type { Outline } from '@shared/fights/encounters/geometry'
import { outlineOf } from '@shared/fights/encounters/ranges'
import { absence, isFighting } from '@shared/fights/encounters/standing'
import type { Combatant } from '@shared/records/encounters'

export interface Token {
  one: Combatant
  name: string
  outline: Outline
  shape: 'ship' | 'monster' | 'barrel'
  isOut: boolean
}

/** All that has a place on the water. One yet to appear is shown only while the encounter is being prepared. */
export function tokensOf(fight: Fight): Token[] {
  return everyone(fight).flatMap((one): Token[] => {
    const { kind } = one.body
    const isShown = one.isWaiting ? fight.encounter.stage === 'prepared' : !absence(fight, one)
    if (kind === 'character' || !isShown) return []
    const shape = shipOf(fight, one) ? 'ship' : kind === 'barrel' ? 'barrel' : 'monster'
    return [
      {
        one,
        name: nameOf(fight, one),
        outline: outlineOf(fight, one),
        shape,
        isOut: kind !== 'barrel' && !isFighting(fight, one),
      },
    ]
  })
}
