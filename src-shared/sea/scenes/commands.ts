import * as z from 'zod'
import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import { described, rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { MOST_CHECKS, type Scene } from '../../records/scenes'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { hpLost } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { requireFree } from '../doing/busy'
import { doingOf } from '../doing/doing'
import { playNextDayAsScene } from '../voyages/prepare'
import { voyageOf } from '../voyages/voyages'
import { checkFields, closeScene, makeCheck, openScene, runScene, sceneFields } from './scene'
import { naming, say } from '../../basics/text/say'
import { plain, active, match } from '../../basics/lookup'

function sceneOf(ship: Ship): Scene {
  return ship.scene ?? refuse(`There is no crew scene in progress aboard ${ship.name}. Begin one first.`)
}

/** A scene aboard a ship in a fight goes in that fight's log. */
function findStage(state: State, reference: string, table: Table): Ship {
  const ship = findShip(state, reference)
  const doing = doingOf(state, ship)
  if (doing.kind === 'fight') table.file({ encounterId: doing.encounter.id })
  return ship
}

const run = rule(
  {
    ship: reference,
    ...sceneFields,
    checks: z
      .array(z.strictObject(checkFields))
      .max(MOST_CHECKS)
      .describe('The checks in order. Each has the fields of `scene.check`, without `ship`.'),
  },
  (state, { ship: which, checks, ...terms }, table) => {
    const ship = findStage(state, which, table)
    if (terms.forHazard) requireFree(state, ship)
    const before = hpLost(ship)
    table.log(say`${terms.name} aboard ${ship}: ${runScene(state, ship, terms, checks, table)}`)
    if (terms.forHazard && !ship.destroyed) playNextDayAsScene(state, ship, hpLost(ship) - before)
  },
)

const begin = rule({ ship: reference, ...sceneFields }, (state, { ship: which, ...terms }, table) => {
  const ship = findStage(state, which, table)
  if (ship.scene) refuse(`${ship.scene.name} is still in progress aboard ${ship.name}. End it or cancel it first.`)
  if (terms.forHazard) requireFree(state, ship)
  ship.scene = openScene(ship, terms, table)
  if (terms.forHazard && !voyageOf(state, ship))
    refuse(`${ship.name} is not on a voyage, so the scene cannot replace a hazard day. Start the voyage first.`)
  table.log(say`${terms.name} began aboard ${ship}: DC ${terms.dc}, against ${terms.pool}.`)
})

const check = rule({ ship: reference, ...checkFields }, (state, { ship: which, ...wanted }, table) => {
  const ship = findStage(state, which, table)
  const { by, total, success, diceOff } = makeCheck(state, ship, sceneOf(ship), wanted, table)
  const result = success ? `removed ${counted(diceOff, 'die', 'dice')}` : 'failed'
  const roller = by ? naming(by, [match(active(plain(state.people)), by)]) : say`The crew of ${ship}`
  table.log(say`${roller} rolled ${total}, and ${result}.`)
})

const end = rule({ ship: reference }, (state, command, table) => {
  const ship = findStage(state, command.ship, table)
  const scene = sceneOf(ship)
  const before = hpLost(ship)
  table.log(say`${scene.name} aboard ${ship}: ${closeScene(ship, scene, table)}`)
  if (scene.forHazard && voyageOf(state, ship)) playNextDayAsScene(state, ship, hpLost(ship) - before)
  ship.scene = null
})

const drop = rule({ ship: reference }, (state, command, table) => {
  const ship = findStage(state, command.ship, table)
  table.log(say`${sceneOf(ship).name} aboard ${ship} was cancelled, with no damage.`)
  ship.scene = null
})

export const sceneCommands = {
  'scene.run': described('Plays a whole crew scene at once. Rolls: `check`, `damage`.', run),
  'scene.begin': described('Begins a crew scene, to be played one check at a time.', begin),
  'scene.check': described('Makes one check in a crew scene. Roll: `check`.', check),
  'scene.end': described('Ends a crew scene, and rolls the dice that are left as damage. Roll: `damage`.', end),
  'scene.drop': described('Cancels a crew scene, with no damage.', drop),
}
