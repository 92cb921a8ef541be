import * as z from 'zod'
import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import { MOST_CHECKS, type Scene } from '../../records/scenes'
import type { Ship } from '../../records/ships'
import { hpLost } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { playNextDayAsScene } from '../voyages/prepare'
import { voyageOf } from '../voyages/voyages'
import { checkFields, closeScene, makeCheck, openScene, runScene, sceneFields } from './scene'
import { naming, say } from '../../basics/text/say'
import { plain, active, match } from '../../basics/lookup'

function sceneOf(ship: Ship): Scene {
  return ship.scene ?? refuse(`There is no crew scene in play aboard ${ship.name}. Begin one first.`)
}

const run = rule(
  { ship: reference, ...sceneFields, checks: z.array(z.strictObject(checkFields)).max(MOST_CHECKS) },
  (state, { ship: which, checks, ...terms }, table) => {
    const ship = findShip(state, which)
    const before = hpLost(ship)
    table.log(say`${terms.name} aboard ${ship}: ${runScene(state, ship, terms, checks, table)}`)
    if (terms.forHazard && !ship.destroyed) playNextDayAsScene(state, ship, hpLost(ship) - before)
  },
)

const begin = rule({ ship: reference, ...sceneFields }, (state, { ship: which, ...terms }, table) => {
  const ship = findShip(state, which)
  if (ship.scene) refuse(`${ship.scene.name} is still in play aboard ${ship.name}. End it or drop it first.`)
  ship.scene = openScene(ship, terms, table)
  if (terms.forHazard && !voyageOf(state, ship))
    refuse(`${ship.name} is not under way, so she has no hazard day for the scene to stand in for. Cast off first.`)
  table.log(say`${terms.name} began aboard ${ship}: DC ${terms.dc}, against ${terms.pool}.`)
})

const check = rule({ ship: reference, ...checkFields }, (state, { ship: which, ...wanted }, table) => {
  const ship = findShip(state, which)
  const { by, total, success, diceOff } = makeCheck(state, ship, sceneOf(ship), wanted, table)
  const result = success ? `took ${counted(diceOff, 'die', 'dice')} off` : 'failed'
  const roller = by ? naming(by, [match(active(plain(state.people)), by)]) : say`The crew of ${ship}`
  table.log(say`${roller} made ${total}, and ${result}.`)
})

const end = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const scene = sceneOf(ship)
  const before = hpLost(ship)
  table.log(say`${scene.name} aboard ${ship}: ${closeScene(ship, scene, table)}`)
  if (scene.forHazard && voyageOf(state, ship)) playNextDayAsScene(state, ship, hpLost(ship) - before)
  ship.scene = null
})

const drop = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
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
