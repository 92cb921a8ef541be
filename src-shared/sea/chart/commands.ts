import { reference } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { tidy } from '../../basics/numbers'
import { refuse } from '../../basics/refusal'
import { described, assignGiven, rule } from '../../engine/rule'
import { chartWidth, point, type Point } from '../../records/chart'
import { Picture } from '../../records/pictures'
import type { State } from '../../records/state'
import { findPort } from '../../ships/ports/ports'
import { replot } from '../voyages/route'
import { milesWords } from '../voyages/words'
import { say } from '../../basics/text/say'

/** Voyages that are over keep the miles that they logged. */
function replotVoyages(state: State): void {
  for (const { id, stage } of Object.values(plain(state.voyages)))
    if (stage === 'planned' || stage === 'sailing') replot(state, state.voyages[id]!)
}

/** Everything keeps its place on the picture, so the miles between change. */
function rescale(state: State, factor: number): void {
  const stretch = (holder: { at: Point | null }): void => {
    if (holder.at) holder.at = { x: tidy(holder.at.x * factor), y: tidy(holder.at.y * factor) }
  }
  Object.values(state.ports).forEach(stretch)
  for (const { origin, route, members } of Object.values(state.voyages))
    for (const holder of [origin, ...route, ...members.flatMap(({ left }) => left ?? [])]) stretch(holder)
}

const setChart = rule(
  {
    picture: Picture.nullish().describe(
      'A picture that the campaign holds, to use as the map. Null gives a plain sea.',
    ),
    widthMiles: chartWidth.optional().describe('The miles from the west edge to the east edge.'),
  },
  (state, command, table) => {
    const { picture, widthMiles } = command
    if (picture === undefined && widthMiles === undefined) refuse('Give the chart a "widthMiles" or a "picture".')
    if (widthMiles !== undefined) rescale(state, widthMiles / state.chart.widthMiles)
    assignGiven(state.chart, command)
    if (widthMiles !== undefined) replotVoyages(state)
    table.log(
      `The chart is ${state.chart.picture ? 'a map' : 'a plain sea'} ${milesWords(state.chart.widthMiles)} across.`,
    )
  },
)

const pinPort = rule(
  {
    port: reference,
    at: point.nullable().describe("Miles from the chart's west and north edges. Null removes the pin."),
  },
  (state, command, table) => {
    const port = findPort(state, command.port)
    const verb = port.at ? 'Moved' : 'Pinned'
    port.at = command.at
    replotVoyages(state)
    table.log(port.at ? say`${verb} ${port} on the chart.` : say`Removed ${port} from the chart.`)
  },
)

export const chartCommands = {
  'chart.set': described(
    "Sets the chart's map or scale. Pins keep their places on the map, and drawn routes are measured again.",
    setChart,
  ),
  'port.pin': described('Pins a port on the chart, moves it or removes it.', pinPort),
}
