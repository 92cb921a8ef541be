import { reference } from '../../basics/fields'
import { claimName, find } from '../../basics/lookup'
import { archiveRules } from '../../engine/archive'
import { rule } from '../../engine/rule'
import { Design } from '../../records/designs'
import { refitting } from '../modifications/fitting'
import { findShip } from '../ship/ships'
import { allDesigns, keepDesign } from './designs'
import { say } from '../../basics/text/say'
import { nameHolders } from '../../rulebooks/names'

const figures = Design.describe(
  'The stats, written as a design in the campaign file. Only `name` is needed. `price` is in copper. A component is like `{"id": "hull", "kind": "hull", "name": "Hull", "ac": 11, "hp": 20}`, and its `defences` like `{"fire": "vulnerable"}` (or `immune`, `resistant`, `unprotected`).',
)
export const addDesign = rule({ figures }, (state, { figures }, table) => {
  claimName(nameHolders(allDesigns(state, table.rules)), figures.name, 'design')
  keepDesign(state, figures)
  table.log(`Added the design ${figures.name}.`)
})

/** Ships already built to it keep their own copies. */
export const editDesign = rule({ design: reference, figures }, (state, { design, figures }, table) => {
  const { id } = find(state.designs, design, 'design of your own')
  claimName(nameHolders(allDesigns(state, table.rules)), figures.name, 'design', id)
  state.designs[id] = { ...figures, id, archived: false }
  table.log(`Changed the design ${figures.name}.`)
})

/** Her own copy of her design. Components are known by id, and keep their damage. */
export const editShipFigures = rule({ ship: reference, figures }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  refitting(ship, table, () => (ship.design = command.figures))
  table.log(say`Changed ${ship}'s stats.`)
})

export const designArchive = archiveRules({
  field: 'design',
  things: (state) => state.designs,
  rivals: (state, rules) => nameHolders(allDesigns(state, rules)),
  leaving: () => 'Ships built from it do not change.',
})
