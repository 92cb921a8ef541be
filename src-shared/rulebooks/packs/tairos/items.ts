import { gp } from '../../../basics/money/money'
import type { Pack } from '../../../records/packs'
import { MANACITE, REPAIR_MATERIAL, shelf, SHIPWRIGHTS_TOOLS } from '../../items'

export const items: Pack['items'] = {
  [REPAIR_MATERIAL]: shelf('material')('Raw Repair Material', gp(5), 200, 'Timber, nails, rope and chain.'),
  [SHIPWRIGHTS_TOOLS]: shelf('gear')(
    "Shipwright's Tools",
    gp(8),
    12,
    'With a set aboard, anyone can try a repair, at disadvantage.',
  ),
  [MANACITE[0]]: shelf('gear')('Manacite', gp(100), 1, 'Powers spells where the Manacite rule is on.'),
  [MANACITE[1]]: shelf('gear')('Artificial Manacite', gp(50), 1, 'Works like natural Manacite.'),
}
