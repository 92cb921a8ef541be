import { refuse } from '../../campaign/refusal'
import { isUnderWay } from '../fight'
import { encounterRule } from '../order-rule'
import { keep, plunder, prize, sell } from './prizes'
import { reckoningOf } from './reckoning'

const end = encounterRule({}, (play) => {
  const { encounter } = play
  if (!isUnderWay(encounter)) refuse(`${encounter.name} is not under way.`)
  for (const line of reckoningOf(play)) play.table.note(line)
  Object.assign(encounter, { stage: 'aftermath', order: [], turnId: null, effects: [] })
  return `${encounter.name} is over.`
})

/** Whoever was only passing goes with it. A few lines stay, to say what came of it. */
const close = encounterRule({}, (play) => {
  const { encounter } = play
  if (encounter.stage === 'prepared') refuse(`${encounter.name} has not been played. Delete it if it is not wanted.`)
  const outcome = reckoningOf(play)
  for (const line of outcome) play.table.note(line)
  Object.assign(encounter, { stage: 'closed', combatants: {}, order: [], turnId: null, effects: [], outcome })
  return `Closed ${encounter.name}.`
})

export const aftermathCommands = {
  'encounter.prize': prize,
  'encounter.sell': sell,
  'encounter.plunder': plunder,
  'encounter.keep': keep,
  'encounter.end': end,
  'encounter.close': close,
}
