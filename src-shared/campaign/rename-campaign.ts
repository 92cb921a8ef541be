import { name } from '../basics/fields'
import { rule } from '../engine/rule'

export const renameCampaign = rule({ name }, (state, command, table) => {
  table.log(`Renamed the campaign ${state.name} to ${command.name}.`)
  state.name = command.name
})
