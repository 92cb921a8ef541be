import type { News } from '../../records/digest'
import { nameOf, type Fight } from '../encounters/fight'
import { vesselsMet } from '../encounters/standing'
import { fateOf, lossWords } from './reckoning'

/** How the fight came out for each ship and monster. Only the GM sees the news of one that is not a ship of the campaign. */
export function fightNews(fight: Fight): News[] {
  return vesselsMet(fight).flatMap((one): News[] => {
    const about = { day: fight.state.day, ship: nameOf(fight, one), tone: 'plain' } as const
    const text = `After a fight: ${fateOf(fight, one)}, ${lossWords(fight, one)}.`
    const sequels = one.sequels.join(' ')
    return [
      { ...about, text, ...(one.body.kind === 'ship' ? { mentions: [one.body.shipId] } : { isForGm: true }) },
      ...(sequels ? [{ ...about, text: sequels, isForGm: true } as const] : []),
    ]
  })
}
