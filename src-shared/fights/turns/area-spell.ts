import * as z from 'zod'
import { clamp } from '../../basics/numbers'
import { say } from '../../basics/text/say'
import { counted } from '../../basics/text/words'
import { requireOn } from '../../rulebooks/rules'
import { loseHands } from '../../ships/crew/hands'
import { requireShip } from '../encounters/fight'
import { orderRule } from '../encounters/order-rule'

export const areaSpell = orderRule(
  {
    level: z.int().min(1).max(9).describe("The spell's level."),
    kills: z
      .boolean()
      .default(false)
      .describe('The sailors whom it catches are lost. Otherwise they are only counted.'),
  },
  (play, one, { level, kills }) => {
    const { rules, table } = play
    requireOn(rules, 'area-spells', 'The rule for area spells')
    const ship = requireShip(play, one, 'have sailors caught by a spell')
    let rolled = 0
    for (let step = 1; step <= level; step++) {
      const purpose = `Sailors caught aboard ${ship.name}, for spell level ${step}`
      rolled += table.roll({ name: 'caught', dice: rules.areaSpells.dicePerLevel, purpose })
    }
    const caught = clamp(rolled, 0, ship.crew.hands)
    if (kills) loseHands(ship, caught, rules)
    return say`A level ${level} spell ${kills ? 'killed' : 'caught'} ${counted(caught, 'sailor')} aboard ${ship}.`
  },
)
