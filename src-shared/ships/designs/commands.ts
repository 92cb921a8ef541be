import { addDesign, designArchive, editDesign, editShipFigures } from './keep-design'

export const designCommands = {
  'design.add': addDesign,
  'design.edit': editDesign,
  'design.delete': designArchive.delete,
  'design.restore': designArchive.restore,
  'ship.figures': editShipFigures,
}
