import { formatDay } from '../../../basics/calendar/calendar'
import { capitalised, counted, tallied } from '../../../basics/text/words'
import type { Ship } from '../../../records/ships'
import type { State } from '../../../records/state'
import { fleetOf } from '../../../ships/fleets/fleets'
import { portOf } from '../../../ships/ports/ports'
import { hpWords } from '../../stat-block/part-text'
import { figures, type Handout, type HandoutSection, type TableColumn } from '../handout'
import { handoutJob, type Layout } from '../print-job'
import type { PrintRequest } from '../request'
import { marked, refuseSecret } from '../secrets'
import { isWithheld, printedBlock, printTitle, shipsToPrint } from '../ships'

const COLUMNS: TableColumn[] = [
  { label: 'Ship', kind: 'name' },
  { label: 'Kind' },
  { label: 'Where' },
  ...figures('AC', 'Hull', 'Pace', 'Crew'),
  { label: 'Weapons' },
  { label: 'State' },
  { label: 'Notes', kind: 'blank' },
]

function row(state: State, ship: Ship, request: PrintRequest): string[] {
  const { name, kindLine, parts, vitals, alerts, condition } = printedBlock(state, ship, request)
  if (isWithheld(state, ship, request)) return [name, kindLine, '', '', '', '', '', '', alerts.join(', ')]
  const hull = parts.find((part) => part.kind === 'hull' && !part.sharesHull)!
  const arms = parts.filter(({ kind }) => kind === 'weapon' || kind === 'ram').map(({ kindName }) => kindName)
  return [
    name,
    ship.design.name,
    portOf(state, ship)?.name ?? 'At sea',
    String(hull.ac ?? ''),
    hpWords(hull),
    ...['pace', 'crew'].map((wanted) => vitals.find(({ key }) => key === wanted)!.value),
    tallied(arms).join(', ') || 'None',
    alerts.join(', ') || capitalised(condition),
  ]
}

function rosterOf(state: State, ships: readonly Ship[], request: PrintRequest): Handout {
  const fleets = [...new Set(ships.map((ship) => fleetOf(state, ship)))]
  const sections = fleets.flatMap((fleet): HandoutSection[] => [
    ...(fleets.length > 1 ? [{ kind: 'heading', text: fleet?.name ?? 'In no fleet' } as const] : []),
    {
      kind: 'table',
      columns: COLUMNS,
      rows: ships.filter((ship) => fleetOf(state, ship) === fleet).map((ship) => row(state, ship, request)),
    },
  ])
  return {
    kind: 'Fleet roster',
    title: printTitle(state, ships),
    subtitle: `${counted(ships.length, 'ship')} on ${formatDay(state.calendar, state.day)}`,
    sections,
    isWide: true,
  }
}

export const roster: Layout = {
  label: 'Fleet roster',
  hint: 'A line for each ship, fleet by fleet',
  showsShips: true,
  compose(campaign, request) {
    const chosen = shipsToPrint(campaign.state, request)
    const shipsIn = (state: State): Ship[] => chosen.map(({ id, name }) => state.ships[id] ?? refuseSecret(name))
    return handoutJob(marked(campaign, request, ({ state }) => rosterOf(state, shipsIn(state), request)))
  },
}
