import { name, oneOf, prose, reference, revealed } from '../../basics/fields'
import { active, claimName } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { price } from '../../basics/money/read-money'
import { assignGiven, rule } from '../../engine/rule'
import { labourHours, PORT_SIZES, priceFactor } from '../../records/ports'
import { newId } from '../../records/state'
import { findItem } from '../cargo/catalogue'
import { portArchive } from './delete-port'
import { findPort } from './ports'
import { say } from '../../basics/text/say'

const size = oneOf(PORT_SIZES)

const addPort = rule(
  {
    name,
    size: size.default('town'),
    priceFactor: priceFactor.default(1),
    labourHours: labourHours.nullish(),
    notes: prose.default(''),
    revealed,
  },
  (state, command, table) => {
    const id = newId(state, 'port')
    claimName(active(state.ports), command.name, 'port')
    state.ports[id] = { id, ...command, archived: false, prices: {}, at: null }
    table.log(`Charted the port of ${command.name}.`)
  },
)

const editPort = rule(
  {
    port: reference,
    name: name.optional(),
    size: size.optional(),
    priceFactor: priceFactor.optional(),
    labourHours: labourHours.nullish(),
    notes: prose.optional(),
    revealed: revealed.unwrap().optional(),
  },
  (state, { port: which, ...given }, table) => {
    const port = findPort(state, which)
    const isRenamed =
      given.name !== undefined && claimName(active(state.ports), given.name, 'port', port.id) !== port.name
    table.log(isRenamed ? say`Renamed the port ${port} to ${given.name!}.` : say`Changed the port ${port}.`)
    assignGiven(port, given)
  },
)

/** A null price goes back to the list price and the port's factor. */
const setPrice = rule({ port: reference, item: reference, price: price.nullable() }, (state, command, table) => {
  const port = findPort(state, command.port)
  const item = findItem(state, table.rules, command.item)
  if (command.price === null) delete port.prices[item.id]
  else port.prices[item.id] = command.price
  table.log(say`${item.name} at ${port}: ${command.price === null ? 'the usual price' : formatMoney(command.price)}.`)
})

export const portCommands = {
  'port.add': addPort,
  'port.edit': editPort,
  'port.price': setPrice,
  'port.delete': portArchive.delete,
  'port.restore': portArchive.restore,
}
