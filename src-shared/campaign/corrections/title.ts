import { plain } from '../../basics/lookup'
import { isSame } from '../../basics/same'
import type { Edit } from '../../records/corrections'
import type { Deed } from '../../records/ownership'
import type { Ship } from '../../records/ships'

type Shares = Deed['shares']

/** A deed lists the owners of its day, so it is corrected separately from the other edits. */
export const isDeed = ({ at }: Edit): boolean => at[0] === 'ships' && at[2] === 'title'

/** Where a mistake stands among her deeds: at its own deed, or else after the others of its day. */
export function placeInTitle({ id, title }: Ship, edits: readonly Edit[], day: number): number {
  const own = title.findIndex((deed) => edits.some((edit) => isDeedOf(edit, id, deed)))
  return own >= 0 ? own : title.findLastIndex((deed) => deed.day <= day) + 1
}

const isDeedOf = (edit: Edit, shipId: string, deed: Deed): boolean =>
  isDeed(edit) && edit.at[1] === shipId && edit.at[3] === String(deed.number)

function shifted(shares: Shares, from: Shares, to: Shares): Shares {
  const held = (list: Shares, id: string): number => list.find(({ ownerId }) => ownerId === id)?.shares ?? 0
  return [...new Set([...shares, ...to].map(({ ownerId }) => ownerId))]
    .map((ownerId) => ({ ownerId, shares: held(shares, ownerId) + held(to, ownerId) - held(from, ownerId) }))
    .filter((holding) => holding.shares > 0)
}

/** Takes out the mistake's deed, puts any new one in its place, and corrects the owners that later deeds list. */
export function retellTitle(
  ship: Ship,
  earlier: Ship,
  wrong: readonly Edit[],
  right: readonly Edit[],
  day: number,
): void {
  const place = placeInTitle(earlier, wrong, day)
  const added = right
    .filter((edit) => isDeed(edit) && edit.at[1] === ship.id && !edit.was)
    .map(({ became }) => became as Deed)
  const later = earlier.title
    .slice(place)
    .filter((deed) => !wrong.some((edit) => isDeedOf(edit, ship.id, deed)))
    .map((deed) => ({ ...deed, shares: shifted(deed.shares, earlier.holdings, plain(ship.holdings)) }))
  const title = [...earlier.title.slice(0, place), ...added, ...later]
  if (!isSame(title, earlier.title)) ship.title = title
}
