import * as z from 'zod'
import { refuse } from '../../basics/refusal'
import { followCaptor } from '../../sea/voyages/prizes'
import { moveTo } from '../../ships/ports/ports'
import { combatant, everyone, isUnderWay, shipOf } from '../encounters/fight'
import { encounterRule } from '../encounters/order-rule'
import { homewardBound, homewardWords } from './homeward'
import { keep, plunder, prize, sell } from './prizes'
import { reckoningOf } from './reckoning'
import { rescue } from './rescue'

const end = encounterRule({}, (play) => {
  const { encounter } = play
  if (!isUnderWay(encounter)) refuse(`${encounter.name} is not under way.`)
  for (const line of reckoningOf(play)) play.table.note(line)
  Object.assign(encounter, { stage: 'aftermath', order: [], turnId: null, effects: [] })
  return `${encounter.name} is over.`
})

/** Whoever was only passing goes with it. A few lines stay, to say what came of it. */
const close = encounterRule({ toPort: z.boolean().optional() }, (play, { toPort }) => {
  const { encounter } = play
  if (encounter.stage === 'prepared') refuse(`${encounter.name} has not been played. Delete it if it is not wanted.`)
  const outcome = reckoningOf(play)
  for (const line of outcome) play.table.note(line)
  const homeward = toPort ? homewardWords(play) : ''
  if (toPort) for (const { one, port } of homewardBound(play)) moveTo(play.state, shipOf(play, one)!, port)
  for (const one of everyone(play))
    if (one.captorId)
      followCaptor(play.state, shipOf(play, one)!, shipOf(play, combatant(play, one.captorId))!, play.table)
  Object.assign(encounter, { stage: 'closed', combatants: {}, order: [], turnId: null, effects: [], outcome })
  return `Closed ${encounter.name}${homeward && `, and returned ${homeward}`}.`
})

export const aftermathCommands = {
  'encounter.prize': prize,
  'encounter.sell': sell,
  'encounter.plunder': plunder,
  'encounter.rescue': rescue,
  'encounter.keep': keep,
  'encounter.end': end,
  'encounter.close': close,
}
