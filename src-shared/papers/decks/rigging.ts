import { halfWidth } from '../../ships/decks/hull-line'
import { holds, type Deck, type Thing } from '../../ships/decks/model'
import { line, spar, type PenPoint } from '../drawings/pen'
import { inked, stroked, UNIT, type DeckShape } from './inks'
import { round } from './pen'

/** The masts that stand in the open air on this deck. */
export function mastsInOpen({ things, rooms }: Deck): Thing[] {
  return things.filter(
    (thing) => thing.look === 'mast' && rooms.some((room) => room.use === 'open' && holds(room, thing)),
  )
}

/** The ropes from each mast to her rails, and the heel of the bowsprit. */
export function drawRigging(deck: Deck): DeckShape[] {
  const { hull, rooms, columns, rows } = deck
  if (rows < 3 || hull.ends === 'plain') return []
  const ropes = mastsInOpen(deck).flatMap(({ x, y, height }) =>
    [0.1, 0.35, 0.6].flatMap((along) =>
      [-1, 1].map((side): [PenPoint, PenPoint] => [
        [(x + 0.5) * UNIT, (y + height / 2) * UNIT],
        [(x + along) * UNIT, (hull.keel + side * Math.max(0, halfWidth(hull, x + along) - 0.07)) * UNIT],
      ]),
    ),
  )
  const fore = rooms.at(-1)
  const hasBowsprit = hull.ends === 'transom' && fore?.use === 'open' && fore.x + fore.width === columns
  const onKeel = (x: number): PenPoint => [x * UNIT, hull.keel * UNIT]
  return [
    stroked(
      ropes.map((ends) => line(...ends)),
      1.1,
      'rail',
    ),
    inked(
      ropes.map(([, [x, y]]) => round(x, y, 4.6)),
      'pale',
      1,
    ),
    inked(hasBowsprit ? spar(onKeel(hull.bow - 0.9), onKeel(hull.bow), 9, 6) : '', 'wood'),
  ]
}
