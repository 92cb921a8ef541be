import { described } from '../../engine/rule'
import { breakHoldOrder } from './break-hold'
import { useOrder } from './use'

export const modificationOrders = {
  'fight.use': described(
    "Uses an action that a ship's modification gives her, and starts its recharge. Rolls: `damage`, `save`, `crew`, `near`, `sailors`, `recharge`.",
    useOrder,
  ),
  'fight.break-hold': described(
    'A held ship uses an action to make a Strength check and get free. Rolls: `check`.',
    breakHoldOrder,
  ),
}
