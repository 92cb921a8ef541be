import * as z from 'zod'
import { EDGE_RULINGS, edgeFrom, reasonWords, ruled } from '../../basics/dice/edges'
import { oneOf } from '../../basics/fields'
import { sum } from '../../basics/money/money'
import { signed } from '../../basics/text/words'
import { atTheHelm } from '../../ships/crew/pilot'
import { requireShip, vesselOf, type Play } from '../encounters/fight'
import { orderRule } from '../encounters/order-rule'
import { rollFor, type Attempt } from '../encounters/rolls'
import { roughDc } from '../encounters/surroundings'
import { manoeuvreCheck } from './sail'

export const MANOEUVRE_ABILITIES = ['wis', 'int', 'cha', 'dex'] as const
export type PilotAbility = (typeof MANOEUVRE_ABILITIES)[number]

/** Naval Combat's four uses of a pilot. */
export const PILOT_TASKS: Record<PilotAbility, { label: string; deed: string }> = {
  wis: { label: 'Steer (Wis)', deed: 'steers' },
  int: { label: 'Read the sea (Int)', deed: 'reads the sea' },
  cha: { label: 'Lead the crew (Cha)', deed: 'speeds up her crew' },
  dex: { label: 'Dodge (Dex)', deed: 'dodges' },
}

/** What advantage adds to a passive check in fifth edition, and disadvantage takes. */
const PASSIVE_EDGE = { advantage: 5, disadvantage: -5 }

function passiveTotal({ rules, table }: Play, { modifier, why }: Attempt): number {
  const edge = edgeFrom(why!)
  const terms = [modifier, ...(edge ? [PASSIVE_EDGE[edge]] : [])]
  const total = rules.crew.passiveBase + sum(terms)
  const words = reasonWords(why!)
  table.note(`${words && `${words}. `}${rules.crew.passiveBase} ${terms.map(signed).join(' ')} is ${total}.`)
  return total
}

/** For whatever the GM asks of her pilot. What follows from it is the GM's to say. */
export const pilotOrder = orderRule(
  {
    ability: oneOf(MANOEUVRE_ABILITIES).default('wis').describe('The ability that the pilot uses.'),
    dc: z.int().min(0).max(100).optional().describe("The DC. By default it is the encounter's DC for rough seas."),
    passive: z.boolean().optional().describe('Uses 10 + the modifier instead of a roll.'),
    edge: oneOf(EDGE_RULINGS).optional().describe("The GM's ruling on advantage. By default the rules decide."),
  },
  (play, who, { ability, dc = roughDc(play), passive, edge }) => {
    const one = vesselOf(play, who)
    const ship = requireShip(play, one, 'make a pilot check')
    const asked = manoeuvreCheck(play, one, ship, PILOT_TASKS[ability].deed, undefined, atTheHelm(ability))
    const check = { ...asked, dc, why: ruled(asked.why!, edge) }
    const total = passive ? passiveTotal(play, check) : rollFor(play.table, check).total
    return `${check.purpose}: ${passive ? 'a passive ' : ''}${total} against DC ${dc}, ${total >= dc ? 'a success' : 'a failure'}.`
  },
)
