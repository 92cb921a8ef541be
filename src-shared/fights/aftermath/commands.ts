import * as z from 'zod'
import { refuse } from '../../basics/refusal'
import { described } from '../../engine/rule'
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
import { rechargeAfterFight } from '../modifications/passive'

const end = encounterRule({}, (play) => {
  const { encounter } = play
  if (!isUnderWay(encounter)) refuse(`${encounter.name} is not under way.`)
  for (const line of reckoningOf(play)) play.table.note(line)
  writeInShipsLogs(play)
  rechargeAfterFight(play)
  Object.assign(encounter, { stage: 'aftermath', order: [], turnId: null, effects: [] })
  return `${encounter.name} is over.`
})

/** One-off ships and monsters are removed. A line for each stays, to record the outcome. */
const close = encounterRule(
  {
    toPort: z
      .boolean()
      .optional()
      .describe('Also returns each ship, with her prizes, to the port that she left for this encounter.'),
  },
  (play, { toPort }) => {
    const { encounter } = play
    if (encounter.stage === 'prepared')
      refuse(`${encounter.name} has not been played. Delete it if you do not need it.`)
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
  },
)

export const aftermathCommands = {
  'encounter.prize': described(
    "Takes a beaten ship as a prize. She joins the campaign with her cargo and chest, and belongs to her captor's owners.",
    prize,
  ),
  'encounter.sell': described(
    "Sells a prize, and splits her price and chest as her captor's prize money. Everyone aboard moves to the captor.",
    sell,
  ),
  'encounter.plunder': described(
    "Moves a beaten one-off ship's money, and as much cargo as fits, to the captor.",
    plunder,
  ),
  'encounter.rescue': described(
    "Moves people from a wreck to another ship. Sailors join a friend's crew, or become an enemy's prisoners or a neutral's passengers.",
    rescue,
  ),
  'encounter.keep': described('Adds a one-off ship to the campaign, as she is.', keep),
  'encounter.end': described('Ends an encounter and starts its aftermath. Days can pass again.', end),
  'encounter.close': described(
    'Closes an encounter for good. One-off ships and monsters are removed, and a line for each records the outcome.',
    close,
  ),
}
