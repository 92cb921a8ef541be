import { formatMoney, sum, type Copper } from '../../basics/money/money'
import { counted, figure, listed } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { allItems, lotWords } from '../../ships/cargo/catalogue'
import { stockOf } from '../../ships/cargo/hold'
import { hpLost, isWrecked } from '../../ships/ship/damage'
import { hasCrashed } from '../../ships/ship/falling'
import { creatureOf, nameOf, shipOf, type Fight } from '../encounters/fight'
import { isRestrained } from '../encounters/lashings'
import { absence, vesselsMet } from '../encounters/standing'

export interface Losses {
  hp: number
  hands: number
  shots: number
}

export function lossesOf(one: Combatant, ship: Ship): Losses {
  const { before } = one
  return {
    hp: before ? Math.max(0, hpLost(ship) - before.hpLost) : 0,
    hands: before ? Math.max(0, before.hands - ship.crew.hands) : 0,
    shots: one.shots,
  }
}

/** Sailors who move to another ship do not count as lost. */
export function movingHands<Result>(fight: Fight, ships: readonly Combatant[], move: () => Result): Result {
  const handsOf = (one: Combatant): number => shipOf(fight, one)!.crew.hands
  const had = ships.map(handsOf)
  const result = move()
  for (const [place, one] of ships.entries())
    if (one.before) one.before.hands = Math.max(0, one.before.hands + handsOf(one) - had[place]!)
  return result
}

/** "surrendered", "sunk", "afloat" */
export function fateOf(fight: Fight, one: Combatant): string {
  if (one.isWaiting) return 'never seen'
  const ship = shipOf(fight, one)
  if (one.captorId) return ship?.archived ? 'taken and sold' : 'taken'
  const gone = absence(fight, one)
  if (gone) return gone === 'away' ? 'escaped' : gone
  if (!ship) return 'alive'
  if (isWrecked(ship)) return ship.fate ?? 'wrecked'
  if (hasCrashed(ship)) return 'crashed'
  return one.exit === 'struck' ? 'surrendered' : isRestrained(fight, one) ? 'boarded' : 'afloat'
}

export function lossWords(fight: Fight, one: Combatant): string {
  const ship = shipOf(fight, one)
  const { hp, hands, shots } = ship ? lossesOf(one, ship) : { hp: creatureOf(one)?.damage ?? 0, hands: 0, shots: 0 }
  const lost = [hp > 0 && `${figure(hp)} HP`, hands > 0 && counted(hands, 'sailor')].filter((words) => words !== false)
  return `${lost.length > 0 ? `lost ${listed(lost)}` : 'no damage'}${shots > 0 ? `; fired ${counted(shots, 'shot')}` : ''}`
}

/** A line for each ship and monster that took part. */
export function reckoningOf(fight: Fight): string[] {
  return vesselsMet(fight).map((one) =>
    [`${nameOf(fight, one)}: ${fateOf(fight, one)}, ${lossWords(fight, one)}.`, ...one.sequels].join(' '),
  )
}

/** Her trade goods, at list price. */
export function goodsWorth(state: State, ship: Ship, rules: Rules): Copper {
  const goods = allItems(state, rules).filter(({ kind }) => kind === 'trade-good')
  return sum(goods.map(({ id, price }) => price * stockOf(ship, id)))
}

/** What a one-off ship has that is worth taking. */
export function holdWords({ body }: Combatant): string {
  if (body.kind !== 'stranger') return ''
  const held = [
    ...(body.chest > 0 ? [formatMoney(body.chest)] : []),
    ...body.ship.stores.map((lot) => lotWords(lot, lot.quantity)),
  ]
  return held.length > 0 ? `She carries ${listed(held)}.` : 'She carries no money or cargo.'
}
