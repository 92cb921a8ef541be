import { gp, type Copper } from '../basics/money/money'
import type { Pack, PackItem } from '../records/packs'
import type { FromBook } from './rows'

export type ItemRow = PackItem & FromBook

export const REPAIR_MATERIAL = 'raw-repair-material'
export const SHIPWRIGHTS_TOOLS = 'shipwrights-tools'
export const HEALERS_KIT = 'healers-kit'
export const MANACITE = ['manacite', 'artificial-manacite'] as const

export function shelf(
  kind: PackItem['kind'],
  more: Partial<PackItem> = {},
): (name: string, price: Copper, lb: number, text?: string) => PackItem {
  return (name, price, lb, text = '') => ({ name, kind, price, lb, text, ...more })
}

const tool = shelf('gear')
const good = shelf('trade-good')

/** From the fifth-edition rules themselves, so they are on offer whichever books are on. */
export const commonItems: Pack['items'] = {
  'carpenters-tools': tool("Carpenter's Tools", gp(8), 6),
  'navigators-tools': tool("Navigator's Tools", gp(25), 2),
  [HEALERS_KIT]: tool("Healer's Kit", gp(5), 3),

  wheat: good('Wheat', gp(0.01), 1),
  flour: good('Flour', gp(0.02), 1),
  salt: good('Salt', gp(0.05), 1),
  iron: good('Iron', gp(0.1), 1),
  copper: good('Copper', gp(0.5), 1),
  ginger: good('Ginger', gp(1), 1),
  cinnamon: good('Cinnamon', gp(2), 1),
  pepper: good('Pepper', gp(2), 1),
  cloves: good('Cloves', gp(3), 1),
  silver: good('Silver', gp(5), 1),
  saffron: good('Saffron', gp(15), 1),
  gold: good('Gold', gp(50), 1),
  platinum: good('Platinum', gp(500), 1),
  canvas: good('Canvas', gp(0.1), 1, 'By the square yard.'),
  cotton: good('Cotton Cloth', gp(0.5), 0.5, 'By the square yard.'),
  linen: good('Linen', gp(5), 0.5, 'By the square yard.'),
  silk: good('Silk', gp(10), 0.25, 'By the square yard.'),
  chicken: good('Chicken', gp(0.02), 5),
  goat: good('Goat', gp(1), 100),
  sheep: good('Sheep', gp(2), 150),
  pig: good('Pig', gp(3), 250),
  cow: good('Cow', gp(10), 1000),
  ox: good('Ox', gp(15), 1500),
}

const POUNDS = 'wheat flour salt iron copper ginger cinnamon pepper cloves silver saffron gold platinum'.split(' ')
const SQUARE_YARDS = ['canvas', 'cotton', 'linen', 'silk']

/** What a good is counted in, if not by the head or the piece. */
export const unitOf = (id: string): string | null =>
  POUNDS.includes(id) ? 'lb.' : SQUARE_YARDS.includes(id) ? 'sq. yd.' : null
