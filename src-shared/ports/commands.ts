import { name, oneOf, prose, reference } from '../campaign/fields'
import { active, claimName, findDeleted, freeName } from '../campaign/lookup'
import { assignGiven, rule } from '../campaign/rule'
import { newId } from '../campaign/state'
import { findPort } from './ports'
import { PORT_SIZES, priceFactor } from './schema'

const size = oneOf(PORT_SIZES)

const addPort = rule(
  { name, size: size.default('town'), priceFactor: priceFactor.default(1), notes: prose.default('') },
  (state, command, table) => {
    const id = newId(state, 'port')
    claimName(active(state.ports), command.name, 'port')
    state.ports[id] = { id, ...command, archived: false, prices: {} }
    table.log(`Charted the port of ${command.name}.`)
  },
)

const editPort = rule(
  {
    port: reference,
    name: name.optional(),
    size: size.optional(),
    priceFactor: priceFactor.optional(),
    notes: prose.optional(),
  },
  (state, { port: which, ...given }, table) => {
    const port = findPort(state, which)
    const isRenamed =
      given.name !== undefined && claimName(active(state.ports), given.name, 'port', port.id) !== port.name
    table.log(isRenamed ? `Renamed the port ${port.name} to ${given.name}.` : `Changed the port ${port.name}.`)
    assignGiven(port, given)
  },
)

const deletePort = rule({ port: reference }, (state, command, table) => {
  const port = findPort(state, command.port)
  port.archived = true
  table.log(`Deleted the port ${port.name}. Any ships there are now at sea.`)
})

const restorePort = rule({ port: reference }, (state, command, table) => {
  const port = findDeleted(state.ports, command.port, 'port')
  port.name = freeName(active(state.ports), port.name)
  port.archived = false
  table.log(`Brought back the port ${port.name}.`)
})

export const portCommands = {
  'port.add': addPort,
  'port.edit': editPort,
  'port.delete': deletePort,
  'port.restore': restorePort,
}
