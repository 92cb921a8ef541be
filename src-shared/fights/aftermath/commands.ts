import * as z from 'zod'
import { refuse } from '../../basics/refusal'
import { isUnderWay } from '../../records/encounters'
import { followCaptor } from '../../sea/voyages/prizes'
import { moveTo } from '../../ships/ports/ports'
import { combatant, everyone, shipOf } from '../encounters/fight'
import { encounterRule } from '../encounters/order-rule'
import { homewardBound, homewardWords } from './homeward'
import { fightNews } from './news'
import { keep, plunder, prize, sell } from './prizes'
import { reckoningOf } from './reckoning'
import { rescue } from './rescue'
import { writeInShipsLogs } from './ships-log'

const end = encounterRule({}, (play) => {
  const { encounter } = play
  if (!isUnderWay(encounter)) refuse(`${encounter.name} is not under way.`)
  for (const line of reckoningOf(play)) play.table.note(line)
  writeInShipsLogs(play)
  Object.assign(encounter, { stage: 'aftermath', order: [], turnId: null, effects: [] })
  return `${encounter.name} is over.`
})

/** Whoever was only passing goes with it. A few lines stay, to say what came of it. */
const close = encounterRule({ toPort: z.boolean().optional() }, (play, { toPort }) => {
  const { encounter } = play
  if (encounter.stage === 'prepared') refuse(`${encounter.name} has not been played. Delete it if it is not wanted.`)
  const outcome = reckoningOf(play)
  for (const line of outcome) play.table.note(line)
  play.table.file({ news: fightNews(play) })
  if (isUnderWay(encounter)) writeInShipsLogs(play)
  const homeward = toPort ? homewardWords(play) : ''
  if (toPort) for (const { one, port } of homewardBound(play)) moveTo(play.state, shipOf(play, one)!, port)
  // A prize may have been given a crew since she was taken, or her captor may have gone to port.
  for (const one of everyone(play)) {
    const captor = one.captorId && shipOf(play, combatant(play, one.captorId))
    const news = captor ? followCaptor(play.state, shipOf(play, one)!, captor, play.rules) : ''
    if (news !== '') play.table.note(news)
  }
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
