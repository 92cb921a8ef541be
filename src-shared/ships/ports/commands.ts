import { name, oneOf, prose, reference, revealed } from '../../basics/fields'
import { active, claimName } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { price } from '../../basics/money/read-money'
import { described, assignGiven, rule } from '../../engine/rule'
import { labourHours, PORT_SIZES, priceFactor } from '../../records/ports'
import { newId } from '../../records/state'
import { findItem } from '../cargo/catalogue'
import { portArchive } from './delete-port'
import { findPort } from './ports'
import { say } from '../../basics/text/say'

const size = oneOf(PORT_SIZES).describe('Its size, which sets its labour hours in a day.')
const factor = priceFactor.describe('Multiplies every list price here. With 1.5, things cost 50% more.')
const hours = labourHours.nullish().describe('Its labour hours in a day. With null, its size decides.')
const notes = prose.describe('Notes about the port.')

const addPort = rule(
  {
    name,
    size: size.default('town'),
    priceFactor: factor.default(1),
    labourHours: hours,
    notes: notes.default(''),
    revealed,
  },
  (state, command, table) => {
    const id = newId(state, 'port')
    claimName(active(state.ports), command.name, 'port')
    state.ports[id] = { id, ...command, archived: false, prices: {}, at: null }
    table.log(`Added the port ${command.name}.`)
  },
)

const editPort = rule(
  {
    port: reference,
    name: name.optional(),
    size: size.optional(),
    priceFactor: factor.optional(),
    labourHours: hours,
    notes: notes.optional(),
    revealed: revealed.unwrap().optional().describe('Whether the players know the port.'),
  },
  (state, { port: which, ...given }, table) => {
    const port = findPort(state, which)
    const isRenamed =
      given.name !== undefined && claimName(active(state.ports), given.name, 'port', port.id) !== port.name
    table.log(isRenamed ? say`Renamed the port ${port} to ${given.name!}.` : say`Changed the port ${port}.`)
    assignGiven(port, given)
  },
)

const setPrice = rule(
  {
    port: reference,
    item: reference,
    price: price
      .nullable()
      .describe("The price of one. Null goes back to the list price times the port's price factor."),
  },
  (state, command, table) => {
    const port = findPort(state, command.port)
    const item = findItem(state, table.rules, command.item)
    if (command.price === null) delete port.prices[item.id]
    else port.prices[item.id] = command.price
    table.log(say`${item.name} at ${port}: ${command.price === null ? 'the usual price' : formatMoney(command.price)}.`)
  },
)

export const portCommands = {
  'port.add': described('Adds a port.', addPort),
  'port.edit': described('Changes a port. What you leave out stays as it is.', editPort),
  'port.price': described("Sets a port's own price for an item, for both buying and selling.", setPrice),
  'port.delete': described('Deletes a port. Ships there are then at sea.', portArchive.delete),
  'port.restore': described(
    'Restores a deleted port. Its ships return to it, unless they have moved since.',
    portArchive.restore,
  ),
}
