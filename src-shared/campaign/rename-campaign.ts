import { name } from './fields'
import { rule } from './rule'

export const renameCampaign = rule({ name }, (state, command, table) => {
  table.log(`Renamed the campaign ${state.name} to ${command.name}.`)
  state.name = command.name
})
