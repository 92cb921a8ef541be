import * as z from 'zod'
import { reference } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import { described } from '../../engine/rule'
import { MOST_CHECKS } from '../../records/scenes'
import { checkFields, runScene, sceneFields } from '../../sea/scenes/scene'
import { tallyWords, type Tallied } from '../creatures/tally'
import { combatant, everyone, findCombatant, nameOf, requireShip, type Play } from '../encounters/fight'
import { encounterRule, fightRule, orderRule } from '../encounters/order-rule'
import { nearestFoe } from '../encounters/ranges'
import { idleness } from '../encounters/standing'
import { begin, resume } from '../prepare/begin'
import { isLike, restOfGroup } from './groups'
import { takePlace } from './roster'
import { playTurn, steerByIntent } from './tactics'
import { passRound, passTurn, refresh, startTurn } from './turn'

function turnWords(play: Play): string {
  const { round, turnId, lastRound, stage } = play.encounter
  const isPast = stage === 'fight' && lastRound !== null && round > lastRound
  const whose = turnId === null ? '' : `: ${nameOf(play, combatant(play, turnId))}'s turn`
  return `Round ${figure(round)}${whose}.${isPast ? ' The other side leaves the fight.' : ''}`
}

export function openFight(play: Play, totals: ReadonlyMap<string, number> = new Map()): void {
  const { encounter } = play
  if (encounter.stage !== 'fight') for (const { id } of everyone(play)) refresh(combatant(play, id))
  Object.assign(encounter, { stage: 'fight', round: 1, order: [] })
  const all = everyone(play)
  for (const one of all) {
    const called = totals.has(one.id) ? one : all.find((other) => totals.has(other.id) && isLike(one, other))
    combatant(play, one.id).crewFoughtIn = 0
    if (!one.isWaiting) takePlace(play, combatant(play, one.id), called && totals.get(called.id))
  }
  encounter.turnId = encounter.order[0] ?? null
  if (encounter.turnId === null) return
  const first = combatant(play, encounter.turnId)
  startTurn(play, first)
  if (first.body.kind === 'barrel' || idleness(play, first)) passTurn(play)
}

/** `totals` are those that the players call out; the rest are rolled. */
const initiative = encounterRule(
  {
    totals: z
      .record(reference, z.int().min(-100).max(200))
      .default({})
      .describe(
        'Initiative totals, by name. Like creatures share one. The rest are rolled, except for ships in the velocity style.',
      ),
  },
  (play, command) => {
    if (play.encounter.stage === 'prepared') begin(play)
    else if (play.encounter.stage === 'aftermath') resume(play)
    openFight(play, new Map(Object.entries(command.totals).map(([who, total]) => [findCombatant(play, who).id, total])))
    if (play.encounter.style === 'velocity')
      play.table.note(
        `Ships act on initiative ${play.rules.encounters.velocity.initiative}, unless you give them another.`,
      )
    return `The fight begins. ${turnWords(play)}`
  },
)

function requireFight({ encounter }: Play): string {
  return encounter.turnId ?? refuse('Nobody has the turn. Roll initiative first.')
}

/** Before the fight everyone sails as they intend. In it, a ship with no order only holds her course. */
function finishRound(play: Play): void {
  passRound(play, (one) => {
    const deed = play.encounter.stage === 'sighting' && steerByIntent(play, one, nearestFoe(play, one))
    if (deed) play.table.note(deed)
  })
}

const next = fightRule({}, (play) => {
  if (play.encounter.stage === 'fight') passTurn(play)
  else finishRound(play)
  return turnWords(play)
})

const round = fightRule({}, (play) => {
  finishRound(play)
  return turnWords(play)
})

const autoFields = {
  group: z.boolean().optional().describe('Also plays the like creatures that share its initiative and come after it.'),
}

const auto = fightRule(autoFields, (play, { group }) => {
  const first = requireFight(play)
  // The GM has left this turn to the program, so its dice do not stop the window.
  const roll: Play['table']['roll'] = (wanted) => {
    const total = play.table.roll({ ...wanted, isQuiet: true })
    if (!wanted.isQuiet) play.table.note(`${wanted.purpose}: ${wanted.dice} is ${total}.`)
    return total
  }
  const unattended: Play = { ...play, isUnattended: true, table: { ...play.table, roll } }
  const deeds: string[] = []
  const tally: Tallied[] = []
  const ids = group ? restOfGroup(play).map((one) => one.id) : [first]
  for (const id of ids) {
    // Those who cannot act have been passed over.
    if (play.encounter.turnId !== id) continue
    const one = combatant(play, id)
    const words = playTurn(unattended, one, ids.length > 1 ? tally : undefined).join(' ')
    if (tally.at(-1)?.one.id === id) play.table.note(words)
    else deeds.push(words || `${nameOf(play, one)} did nothing.`)
    passTurn(play)
  }
  return [...tallyWords(play, tally), ...deeds, turnWords(play)].join(' ')
})

const scene = orderRule(
  {
    ...sceneFields,
    checks: z
      .array(z.strictObject(checkFields))
      .max(MOST_CHECKS)
      .describe('The checks that are made, as in `scene.run`.'),
  },
  (play, one, { checks, ...terms }) => {
    const ship = requireShip(play, one, 'hold a crew scene')
    const result = runScene(play.state, ship, terms, checks, play.table)
    const summary = `A crew scene aboard ${ship.name} replaced round ${play.encounter.round}: ${result}`
    finishRound(play)
    return summary
  },
)

/** The turn order ends, and the encounter is a chase again. */
const lull = fightRule({}, (play) => {
  requireFight(play)
  for (const id of plain(play.encounter.order)) combatant(play, id).initiative = null
  Object.assign(play.encounter, { stage: 'sighting', order: [], turnId: null })
  return 'The fighting has stopped, and the chase goes on.'
})

export const turnCommands = {
  'fight.initiative': described(
    'Starts the fight and sets the turn order. It also begins a prepared encounter, or resumes an ended one. Rolls: `initiative`.',
    initiative,
  ),
  'fight.next': described('Ends the turn. Before initiative, one round passes. Rolls: `fire`.', next),
  'fight.round': described('Ends the round. Rolls: `fire`.', round),
  'fight.auto': described(
    "Plays the current turn for a ship or creature, and ends it. A ship's crew fights any boarders.",
    auto,
  ),
  'fight.scene': described('Runs a crew scene in place of the rest of this round. Rolls: `check`, `damage`.', scene),
  'fight.lull': described('Ends the turn order, and goes back to the chase.', lull),
}
