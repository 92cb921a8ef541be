import { match } from '../../basics/lookup'
import type { Combatant } from '../../records/encounters'
import type { CallingId } from '../../shipyard/rolled-ships/callings'
import { bestiaryOf } from '../creatures/bestiary'
import { shipOf, type Play } from '../encounters/fight'
import { bringCreatures } from './add-creatures'

/** These choices are ours. */
const CREWS: Record<CallingId, { captain: string; fighter: string }> = {
  merchant: { captain: 'Noble', fighter: 'Guard' },
  pirate: { captain: 'Bandit Captain', fighter: 'Bandit' },
  navy: { captain: 'Guard Captain', fighter: 'Warrior Infantry' },
}

/** A random ship brings a captain, and fighters in step with her sailors. With the bestiary off she brings nobody. */
export function bringCrew(play: Play, deck: Combatant): void {
  const { calling, crew } = shipOf(play, deck)!
  if (calling === undefined) return
  const { sailorsPerFighter, mostFighters } = play.rules.creatures.crews
  const { captain, fighter } = CREWS[calling]
  const fighters = Math.min(mostFighters, Math.ceil(crew.hands / sailorsPerFighter))
  for (const [name, count] of [
    [captain, 1],
    [fighter, fighters],
  ] as const) {
    const creature = match(bestiaryOf(play.state, play.rules), name)
    if (creature && count > 0)
      play.table.note(`Added ${bringCreatures(play, creature, { count, deck, terms: { side: deck.side } })}.`)
  }
}
