import * as z from 'zod'
import { readBy } from '../fields'
import { LIMITS } from '../limits'
import { refuse } from '../refusal'
import { quoted } from '../text/words'
import { COINS, formatMoney, type Coin, type Copper } from './money'

const COIN_WORDS: Record<Coin, string> = { pp: 'platinum', gp: 'gold', ep: 'electrum', sp: 'silver', cp: 'copper' }

const COIN_BY_WORD = new Map(
  (Object.entries(COIN_WORDS) as [Coin, string][]).flatMap(([coin, word]) =>
    [coin, coin.charAt(0), word, `${word}s`].map((spelling) => [spelling, coin] as const),
  ),
)

/** Thousands may be grouped by commas or spaces, but only in threes, so that "1,5" is never read as 15. */
const TERM =
  /(\d{1,3}(?:[, ]\d{3})+|\d*)(?:\.(\d+))? ?(?:([a-z]+)\.?(?: pieces?)?)?(?:,? and |, | ?\+ ?| |(?<=[a-z]),?|$)/y

const LONGEST = 100

export function coinCalled(word: string): Coin | undefined {
  return COIN_BY_WORD.get(word.toLowerCase())
}

/** Reads money to the nearest copper piece. A point is always the decimal mark. */
export function readRoundedMoney(typed: string): { copper: Copper; isRounded: boolean } {
  const unreadable = (): never =>
    refuse(`${quoted(typed)} is not an amount of money. Write it like "1,500 gp" or "12 gp 5 sp".`)
  const tidy = typed.toLowerCase().replace(/\s+/g, ' ').trim()
  const text = tidy.replace(/^[-−–+] ?/, '')
  if (text === '' || text.length > LONGEST) unreadable()

  let total = 0n
  let isRounded = false
  for (let at = 0; at < text.length; at = TERM.lastIndex) {
    TERM.lastIndex = at
    const [term, whole = '', fraction = '', word] = TERM.exec(text) ?? unreadable()
    if (whole + fraction === '' || /^0\d*[, ]/.test(whole) || (!word && term !== text)) unreadable()
    const coin = word ? (coinCalled(word) ?? unreadable()) : 'gp'
    const worth = BigInt(whole.replace(/\D/g, '') + fraction) * BigInt(COINS[coin])
    const places = 10n ** BigInt(fraction.length)
    isRounded ||= worth % places !== 0n
    total += (worth + places / 2n) / places
  }
  if (total > LIMITS.amount) refuse(`${quoted(typed)} is over the limit of ${formatMoney(LIMITS.amount)}.`)
  return { copper: Number(/^[-−–]/.test(tidy) ? -total : total), isRounded }
}

/** Reads money as people type it: "1,500 gp", "12gp 5sp", "0.07 gp", "-3 pp". A bare number is gold. */
export function readMoney(typed: string): Copper {
  // Half the world writes thousands with a point.
  const [, whole, part] = /(?<![\d.]|\d,)([1-9]\d{0,2})\.(\d{3})(?![\d.])/.exec(typed) ?? []
  const { copper, isRounded } = readRoundedMoney(typed)
  if (whole)
    refuse(
      `${quoted(typed)} could mean ${whole},${part} or ${Number(`${whole}.${part}`)}. Write the one that you mean.`,
    )
  if (isRounded) refuse(`${quoted(typed)} is not a whole number of copper pieces.`)
  return copper
}

function moneyField(allows: (amount: Copper) => boolean, otherwise: string): z.ZodType<Copper, string | number> {
  return z.union([z.string(), z.number()], 'An amount is text such as "12 gp 5 sp".').transform(
    readBy((typed) => {
      const amount = readMoney(String(typed))
      return allows(amount) ? amount : refuse(`${quoted(String(typed))} ${otherwise}`)
    }),
  )
}

/** Command fields that take typed money and give copper. */
export const amount = moneyField((copper) => copper > 0, 'must be more than 0.')
export const price = moneyField((copper) => copper >= 0, 'cannot be negative.')
export const balance = moneyField(() => true, '')
