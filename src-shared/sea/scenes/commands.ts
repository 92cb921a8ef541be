import * as z from 'zod'
import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import { rule } from '../../engine/rule'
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
  return ship.scene ?? refuse(`There is no crew scene in play aboard ${ship.name}. Begin one first.`)
}

/** A scene aboard a ship in a fight goes in that fight's log. */
function findStage(state: State, reference: string, table: Table): Ship {
  const ship = findShip(state, reference)
  const doing = doingOf(state, ship)
  if (doing.kind === 'fight') table.file({ encounterId: doing.encounter.id })
  return ship
}

const run = rule(
  { ship: reference, ...sceneFields, checks: z.array(z.strictObject(checkFields)).max(MOST_CHECKS) },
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
  if (ship.scene) refuse(`${ship.scene.name} is still in play aboard ${ship.name}. End it or drop it first.`)
  if (terms.forHazard) requireFree(state, ship)
  ship.scene = openScene(ship, terms, table)
  if (terms.forHazard && !voyageOf(state, ship))
    refuse(`${ship.name} is not under way, so she has no hazard day for the scene to stand in for. Cast off first.`)
  table.log(say`${terms.name} began aboard ${ship}: DC ${terms.dc}, against ${terms.pool}.`)
})

const check = rule({ ship: reference, ...checkFields }, (state, { ship: which, ...wanted }, table) => {
  const ship = findStage(state, which, table)
  const { by, total, success, diceOff } = makeCheck(state, ship, sceneOf(ship), wanted, table)
  const result = success ? `took ${counted(diceOff, 'die', 'dice')} off` : 'failed'
  const roller = by ? naming(by, [match(active(plain(state.people)), by)]) : say`The crew of ${ship}`
  table.log(say`${roller} made ${total}, and ${result}.`)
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
  table.log(say`${sceneOf(ship).name} aboard ${ship} was dropped, with no damage.`)
  ship.scene = null
})

export const sceneCommands = {
  'scene.run': run,
  'scene.begin': begin,
  'scene.check': check,
  'scene.end': end,
  'scene.drop': drop,
}
