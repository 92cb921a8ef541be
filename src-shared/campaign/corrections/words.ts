import { LIMITS } from '../../basics/limits'
import { formatMoney } from '../../basics/money/money'
import { isSame } from '../../basics/same'
import { capitalised, figure } from '../../basics/text/words'
import { loanWords } from '../../company/ownership/loans'
import { partyName } from '../../company/ownership/parties'
import type { Edit } from '../../records/corrections'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { accountName } from '../../ships/ledger/accounts'
import { differences, differenceWords } from '../../ships/ship/differences'
import { figuresOf } from '../../ships/ship/figures'
import { editsBetween } from './diff'
import { shipsEdited } from './mend'
import type { Snag } from './merge'
import { isFields, shapesAlong, valueAt, type Fields } from './shapes'

const LONGEST_VALUE = 60

/** Keys that would not be understood as they stand. */
const PLAINER = new Map([
  ['management', 'hired captain'],
  ['stores', 'cargo'],
  ['hands', 'sailors'],
  ['stockOfficers', 'standard officers'],
  ['fittings', 'modifications'],
  ['holdings', 'shares'],
  ['berths', 'people aboard'],
])

/** "fleetId" is "fleet", and "isExempt" is "exempt". */
const spaced = (key: string): string =>
  (PLAINER.get(key) ?? key)
    .replace(/^is(?=[A-Z])|Id$/, '')
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()

function thingWords(state: State, [kind = '', id = '']: string[]): string {
  const [loan, promise] = [state.loans[id], state.promises[id]]
  if (loan) return capitalised(String(loanWords(state, loan)))
  if (promise) return `The promise from ${partyName(state, promise, 'from')} to ${partyName(state, promise, 'to')}`
  if (kind === 'recurring') return 'A recurring payment'
  const thing = valueAt(state, [kind, id])
  return isFields(thing) && typeof thing.name === 'string' ? thing.name : `The ${spaced(kind)}`
}

/** An item's own name, or the name of the owner or person whom it is about. */
function itemWords(state: State, { at, was, became }: Edit): string | undefined {
  const item = [became, was].find(isFields)
  const { name } = (item?.fitting ?? item ?? {}) as Fields
  if (at[2] === 'holdings' && Object.hasOwn(state.owners, at[3] ?? '')) return `${accountName(state, at[3]!)}'s shares`
  return typeof name === 'string' ? name : state.people[at.at(-1)!]?.name
}

/** "Gull, morale". The words come from the path, so that a new field needs none of its own. */
function placeWords(state: State, edit: Edit): string {
  const { at } = edit
  const shapes = shapesAlong(at)
  const field = at.findLast((_key, depth) => depth > 1 && shapes[depth - 1]?.child('') === undefined)
  const isItem = at.length > 2 && shapes.at(-2)?.keyOf
  const what = (isItem && itemWords(state, edit)) || (field && spaced(field))
  const holder = at.length > 4 && itemWords(state, { at: at.slice(0, -1), was: valueAt(state, at.slice(0, -1)) })
  return [thingWords(state, at), holder, what].filter(Boolean).join(', ')
}

const isDebt = ({ at }: Edit): boolean => at[0] === 'loans' || at[0] === 'promises'

/** Why a correction is refused, if this snag is a reason to. */
export function refusalWords(state: State, { edit, kind, amount = 0 }: Snag): string | undefined {
  const [thing, item] = [thingWords(state, edit.at), itemWords(state, edit)]
  if (kind === 'gone') return `${thing} no longer has ${item ?? 'what this added'}. Reverse that change first.`
  if (kind !== 'stock') return undefined
  if (isDebt(edit)) return 'Some of that debt has since been paid or cancelled. Reverse that first.'
  const loss =
    edit.at[2] === 'holdings'
      ? `${state.owners[edit.at[3]!]?.name ?? 'An owner'} no longer has ${figure(amount)} of those shares`
      : `${thing} no longer has enough ${item} (${figure(amount)} too few)`
  return `${loss}. Reverse or amend that first.`
}

function snagWords(earlier: State, state: State, { edit, kind, amount = 0 }: Snag): string[] {
  if (kind === 'tally' && edit.at[2] === 'damage')
    return [`${figure(amount)} of that damage has been repaired since. The repair and its cost stay.`]
  if (kind === 'tally')
    return isDebt(edit) ? [] : [`${placeWords(state, edit)}: there were ${figure(amount)} too few to take back.`]
  if (!isSame(valueAt(earlier, edit.at), valueAt(state, edit.at))) return []
  const whole = shapesAlong(edit.at).findIndex(({ isOne }) => isOne)
  const place = placeWords(state, whole < 0 ? edit : { at: edit.at.slice(0, whole + 1) })
  return [`Not corrected, because it was changed later: ${place}.`]
}

function valueWords(state: State, edit: Edit, value: unknown): string | undefined {
  const { stock, count, most } = shapesAlong(edit.at).at(-1)!
  const side = stock ? ((value as Fields | undefined)?.[stock] ?? 0) : value
  const isMoney = most === LIMITS.amount || (isDebt(edit) && (stock ?? count))
  if (typeof side === 'number') return isMoney ? formatMoney(side) : figure(side)
  if (typeof side === 'boolean') return side ? 'yes' : 'no'
  if (side === null || side === undefined) return 'none'
  if (typeof side !== 'string' || side.length > LONGEST_VALUE) return undefined
  return edit.at.at(-1)!.endsWith('Id') ? (state.ships[side] ?? state.fleets[side] ?? state.ports[side])?.name : side
}

function editWords(earlier: State, state: State, edit: Edit): string[] {
  const { at, was = null, became = null } = edit
  const shapes = shapesAlong(at)
  // Her stats say what happened to her parts, and her deed is printed.
  const isToldElsewhere = at[0] === 'ships' && /^(damage|design|title)$/.test(at[2]!)
  const isFinePoint = (shapes.at(-2)?.vanishes && shapes.at(-1)!.count) || shapes.some(({ isOne }) => isOne)
  if (edit.isOrder || isToldElsewhere || isFinePoint || shapes.at(-1)!.isLasting) return []
  if (at[2] === 'archived') return [`${thingWords(state, at)} ${became ? 'leaves' : 'comes back into'} the campaign.`]
  const place = placeWords(at.length === 2 && !became ? earlier : state, edit)
  const [from, to] = [was, became].map((side) => valueWords(state, edit, side ?? undefined))
  if (from && to && from !== to) return [`${place}: ${from} to ${to}.`]
  return was === null || became === null ? [`${place}: ${was === null ? 'added' : 'removed'}.`] : []
}

/** What a correction did, and what it left alone, read from the states before and after it. */
export function correctionWords(earlier: State, state: State, snags: Snag[], rules: Rules): string[] {
  const edits = editsBetween(earlier, state)
  const stats = shipsEdited(state, edits).flatMap((ship) =>
    differences(figuresOf(earlier.ships[ship.id]!, rules), figuresOf(ship, rules)).map(
      (difference) => `${ship.name}, ${differenceWords(difference)}`,
    ),
  )
  const left = snags.flatMap((snag) => snagWords(earlier, state, snag))
  return [...new Set([...left, ...edits.flatMap((edit) => editWords(earlier, state, edit)), ...stats])]
}
