import type { Coin } from '../../../basics/money/money'
import { coinCalled } from '../../../basics/money/read-money'
import { folded, quoted } from '../../../basics/text/words'

/** What a column can be read as, and its name in the window. */
export const COLUMN_ROLES = {
  date: 'Date',
  from: 'From',
  to: 'To',
  account: 'Ship or owner',
  amount: 'Amount, + or −',
  in: 'Money in',
  out: 'Money out',
  direction: 'In or out',
  coin: 'Kind of coin',
  category: 'Category',
  memo: 'Memo',
  balance: 'Running balance',
  ignore: 'Left out',
} as const
export type ColumnRole = keyof typeof COLUMN_ROLES

export interface SheetColumn {
  heading: string
  role: ColumnRole
  /** What a bare number in it counts. */
  coin: Coin
  /** Neither its heading nor its cells told us what it is, and the GM has not said. */
  isUnknown: boolean
  /** Its heading is unknown, and most of its cells are numbers. */
  holdsNumbers?: boolean
  /** Its role was told by its cells. */
  isGuessed?: boolean
  /** It belongs to another table, beside the ledger. */
  isAside?: boolean
  /** The GM has said what it is. */
  isChosen?: boolean
}

export const isMoney = ({ role }: Pick<SheetColumn, 'role'>): boolean =>
  role === 'amount' || role === 'in' || role === 'out'

export const headingOf = ({ heading }: SheetColumn, place: number): string =>
  heading ? quoted(heading) : `column ${place + 1}`

/** Such a sheet says whose money each row is. */
export const hasEnds = (columns: readonly SheetColumn[]): boolean =>
  columns.some(({ role }) => role === 'from' || role === 'to')

const words = (list: string): Set<string> => new Set(list.split(' '))

const IN = words(
  '+ in income incoming credit credits received receipts gain gains gained earned earnings deposit deposits added plus revenue inflow',
)
const OUT = words(
  '- out outgoing outgoings expense expenses expenditure debit debits spent spend spending paid payment payments cost costs loss losses lost withdrawal withdrawals withdrawn removed minus outflow',
)
const AMOUNT = words('amount amt value sum change net money coins cash price funds')
const BALANCE = words('balance bal running remaining left')
/** These add nothing to a money column's heading: "Total gold pieces". */
const FILLER = words('piece pieces coin total of the party')

const HEADINGS: [ColumnRole, RegExp][] = [
  ['date', /^(in-?game |game |entry |transaction )?(date|day|when)$/],
  ['from', /^((paid |received )?from( account)?|payer|paid by|source)$/],
  ['to', /^((paid )?to( account)?|payee|recipient|destination)$/],
  ['account', /^(account|ship|vessel|chest)$/],
  ['direction', /^(direction|in ?\/ ?out|in or out|dr ?\/ ?cr|debit ?\/ ?credit)$/],
  ['coin', /^(coin|currency|unit|denomination)$/],
  ['category', /^(category|categories|type|kind|tag)$/],
  [
    'memo',
    /^(memo|notes?|description|desc|details?|items?|what( for)?|for|reason|comments?|particulars|event|entry|transaction|who|name|session( #)?)$/,
  ],
  ['ignore', /^(#|no|id|row|ref|qty|quantity|count|weight|real date)$/],
]

/** In a cell these words give the direction. As headings they might count goods. */
const SOLD = words('sale sales sold sell loot reward')
const BOUGHT = words('purchase purchases bought buy')

export const WAYS = ['in', 'out'] as const
export type Way = (typeof WAYS)[number]

/** It says only which way the money went, and so makes no category. */
export function isPlainDirection(word: string): boolean {
  return [IN, OUT].some((known) => known.has(folded(word))) || /^[cd]r$/i.test(word)
}

/** Which way a word such as "Expense" sends the money, if it says. */
export function directionOf(word: string): Way | undefined {
  const said = folded(word)
  if (IN.has(said) || SOLD.has(said) || said === 'cr') return 'in'
  return OUT.has(said) || BOUGHT.has(said) || said === 'dr' ? 'out' : undefined
}

function moneyColumn(heading: string): Pick<SheetColumn, 'role' | 'coin'> | undefined {
  const tokens = heading
    .replace(/\+ ?\/ ?-|±/g, ' change ')
    .replace(/(?<=\p{L})-(?=\p{L})|(?<=\p{L}) - (?=\p{L})/gu, ' ')
    // "Amount in gp" is no In column.
    .replace(/(?<=^(?:amount|value|price|cost|total|balance|change) \(?|\()in (?=\p{L})/u, '')
    .match(/\p{L}+|[+-]/gu)
  const coins = (tokens ?? []).flatMap((token) =>
    token.length > 1 || tokens!.length === 1 ? (coinCalled(token) ?? []) : [],
  )
  const rest = (tokens ?? []).filter((token) => !coinCalled(token))
  const coin = coins[0] ?? 'gp'
  const has = (known: Set<string>): boolean => rest.some((token) => known.has(token))
  if (has(BALANCE)) return { role: 'balance', coin }
  if (coins.length > 1 || !rest.every((token) => [IN, OUT, AMOUNT, FILLER].some((known) => known.has(token))))
    return undefined
  // "Paid in" comes in, though "Paid" goes out.
  const [isIn, isOut] = rest.includes('in') && rest.includes('paid') ? [true, false] : [has(IN), has(OUT)]
  if (isIn !== isOut) return { role: isIn ? 'in' : 'out', coin }
  if (rest.includes('total') && !has(AMOUNT)) return { role: 'balance', coin }
  return coins.length > 0 || has(AMOUNT) || isIn ? { role: 'amount', coin } : undefined
}

export function columnCalled(heading: string): SheetColumn {
  const tidy = folded(heading)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[−–—]/g, '-')
    .replaceAll('_', ' ')
    .replace(/[.:*]+$/, '')
  const role = HEADINGS.find(([, pattern]) => pattern.test(tidy.replace(/ ?\(.*\)$/, '')))?.[0]
  const known = role ? { role, coin: 'gp' as const } : moneyColumn(tidy)
  return { heading: heading.trim(), role: 'ignore', coin: 'gp', ...known, isUnknown: !known }
}

/** The column as the GM says it is to be read. */
export function chosenAs(column: SheetColumn, role: ColumnRole, coin = column.coin): SheetColumn {
  return { ...column, role, coin, isUnknown: false, isChosen: true }
}
