import { formatDay } from '../basics/calendar/calendar'
import { active } from '../basics/lookup'
import { formatMoney } from '../basics/money/money'
import { counted, figure } from '../basics/text/words'
import type { PlayersView } from '../papers/players/view'
import type { StatPart } from '../papers/stat-block/model'
import { statBlock } from '../papers/stat-block/stat-block'
import { NO_FIGURE } from '../papers/stat-block/vitals'
import type { Campaign } from '../records/campaign'
import type { Ship } from '../records/ships'
import { chestBalance } from '../ships/ledger/accounts'

export function columns(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]!.length))) ?? []
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column]!)).join('  ')}`.trimEnd())
}

function partRow({ name, ac, hp, maxHp, text }: StatPart): string[] {
  const health = hp === null || maxHp === null ? NO_FIGURE : `${figure(hp)}/${figure(maxHp)}`
  return [name, `AC ${ac ?? NO_FIGURE}`, `HP ${health}`, text]
}

function shipLines({ state, balances }: Campaign, ship: Ship): string[] {
  const { name, alerts, kindLine, whereLine, vitals, parts } = statBlock(state, ship)
  const owners = ship.holdings.map(({ ownerId, shares }) => `${state.owners[ownerId]!.name} ${figure(shares)}`)
  return [
    [name, ...alerts].join(' · '),
    `  ${kindLine}`,
    `  ${whereLine}`,
    `  ${vitals.map(({ label, value }) => `${label} ${value}`).join(' · ')}`,
    `  Chest ${formatMoney(chestBalance(balances, ship))}${owners.length > 0 ? ` · Shares: ${owners.join(', ')}` : ''}`,
    ...columns(parts.map(partRow)),
  ]
}

/** "3 ships, 1 ledger entry and 12 log lines" */
export function contentsOf({ state, ledger, log }: Campaign): string {
  const entries = counted(ledger.length, 'ledger entry', 'ledger entries')
  return `${counted(active(state.ships).length, 'ship')}, ${entries} and ${counted(log.length, 'log line')}`
}

function textOf(campaign: Campaign, heading: string[], linesOf: (ship: Ship) => string[]): string {
  const { state, balances } = campaign
  const accounts = active(state.owners).map(({ id, name }) => [name, formatMoney(balances.get(id) ?? 0)])
  return [
    [`${state.name} · ${formatDay(state.calendar, state.day)}`, ...heading],
    ...active(state.ships).map(linesOf),
    ...(accounts.length > 0 ? [['Owners', ...columns(accounts)]] : []),
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

/** What `show` prints. */
export function overviewText(campaign: Campaign): string {
  return textOf(campaign, [contentsOf(campaign)], (ship) => shipLines(campaign, ship))
}

/** What `show --players` prints. */
export function playersOverviewText(view: PlayersView): string {
  return textOf(view, [], (ship) =>
    ship.revealed ? shipLines(view, ship) : [`${ship.name} · Not yet revealed`, `  ${ship.design.name}`],
  )
}
