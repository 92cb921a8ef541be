import { described } from '../../engine/rule'
import { addDesign, designArchive, editDesign, editShipFigures } from './keep-design'

export const designCommands = {
  'design.add': described('Adds a design of your own.', addDesign),
  'design.edit': described(
    'Replaces the stats of a design of your own. Ships already built from it do not change.',
    editDesign,
  ),
  'design.delete': described('Deletes a design of your own. Ships built from it do not change.', designArchive.delete),
  'design.restore': described('Restores a deleted design.', designArchive.restore),
  'ship.figures': described(
    "Replaces one ship's stats. Components are matched by `id` and keep their damage. Her modifications still apply.",
    editShipFigures,
  ),
}
