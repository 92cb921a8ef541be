import { formatDay } from '../../../basics/calendar/calendar'
import { formatMoney, sum } from '../../../basics/money/money'
import { counted, figure, listed } from '../../../basics/text/words'
import type { Campaign } from '../../../records/campaign'
import type { BillLine } from '../../../records/repairs'
import { effortWords } from '../../../shipyard/repairs/bill'
import { METHODS } from '../../../shipyard/repairs/methods'
import { hasBill } from '../../news/log-lines'
import { figures, type Handout, type HandoutSection } from '../handout'
import { handoutJob, type Layout } from '../print-job'
import type { PrintRequest } from '../request'
import { marked, refuseSecret } from '../secrets'
import { likenessOf } from '../ships'

/** More ships than this are counted in a title, not named. */
const MOST_NAMED = 3

function shipWords(lines: readonly BillLine[]): string {
  const ships = [...new Set(lines.map(({ ship }) => ship))]
  return ships.length > MOST_NAMED ? counted(ships.length, 'ship') : listed(ships)
}

function passagesOf(lines: readonly BillLine[]): HandoutSection[] {
  const total = (field: 'hp' | 'materials' | 'cost'): number => sum(lines.map((line) => line[field]))
  const isOneShip = lines.every(({ ship }) => ship === lines[0]!.ship)
  return [
    {
      kind: 'facts',
      facts: [
        { label: 'Made good', value: `${figure(total('hp'))} HP` },
        ...(total('materials') > 0 ? [{ label: 'Material used', value: counted(total('materials'), 'unit') }] : []),
        { label: 'Charged to her chest', value: formatMoney(total('cost')) },
      ],
    },
    {
      kind: 'table',
      columns: [{ label: 'Part', kind: 'name' }, { label: 'Work' }, ...figures('Time', 'HP', 'Material', 'Charge')],
      rows: lines.map((line) => [
        isOneShip ? line.component : `${line.ship}: ${line.component}`,
        [METHODS[line.method].name, line.by].filter(Boolean).join(', '),
        effortWords(line),
        figure(line.hp),
        line.materials > 0 ? figure(line.materials) : '',
        formatMoney(line.cost),
      ]),
      total: [
        'In all',
        '',
        '',
        figure(total('hp')),
        total('materials') > 0 ? figure(total('materials')) : '',
        formatMoney(total('cost')),
      ],
    },
    { kind: 'signatures', labels: ['For the yard', 'For the ship'] },
  ]
}

/** The log holds only the bill's own line. */
function billOf({ state, log: [line] }: Campaign, request: PrintRequest): Handout {
  const lines = line?.papers?.bill ?? refuseSecret('the ship on that bill')
  const { day, ships, trace } = line!
  return {
    kind: 'Shipwright’s bill',
    title: shipWords(lines),
    subtitle: formatDay(state.calendar, trace?.day ?? day),
    ...(ships.length === 1 && {
      likeness: likenessOf(state, state.ships[ships[0]!]!, { ...request, undamaged: true }),
    }),
    sections: passagesOf(lines),
  }
}

export const bill: Layout = {
  label: "Shipwright's bill",
  hint: 'What a repair restored and cost, part by part',
  subject: {
    noun: 'bill',
    choices: ({ state, log }) =>
      log
        .filter((line) => hasBill(state, line))
        .reverse()
        .map(({ id, day, papers, trace }) => ({
          id: String(id),
          name: `No. ${id}: ${shipWords(papers!.bill!)}, ${formatDay(state.calendar, trace?.day ?? day)}`,
        })),
    only: (campaign, id) => ({ ...campaign, log: [campaign.log[Number(id) - 1]!] }),
  },
  compose(campaign, request) {
    const content = marked(campaign, request, (source) => billOf(source, request))
    // The players' view has no line numbers.
    const lead = request.players ? 'For' : `No. ${request.of}, for`
    return handoutJob({ ...content, subtitle: `${lead} work done on ${content.subtitle}` })
  },
}
