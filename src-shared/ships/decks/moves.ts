import type { DeckChanges } from '../../records/decks'
import { Floor, putBest, putOn } from './floor'
import { isWeapon, type Thing } from './model'
import { isOnSide } from './weapons'

/** Stairs, hatches and masts belong to their decks. Anything else can be carried to another. */
export function canChangeDeck({ look }: Thing): boolean {
  return look !== 'stairs' && look !== 'hatch' && look !== 'mast'
}

/** A weapon that is moved to one of her sides points out of it. */
function turned(thing: Thing, on: Floor, isFree: boolean): Thing {
  if (!isWeapon(thing) || !isFree) return thing
  const { x, y } = thing
  const { columns, rows } = on.deck
  if (x < columns * 0.15 || x >= columns * 0.85) return { ...thing, points: x < columns / 2 ? 'stern' : 'bow' }
  return { ...thing, points: y < rows / 2 ? 'port' : 'starboard' }
}

/**
 * Lays the decks out again with the GM's moves. A move that no longer fits, because her design has changed, is passed
 * over. `allRound` has the ids of the weapons that may be turned.
 */
export function withMoves(
  usual: Floor[],
  moves: DeckChanges['moves'],
  allRound: Set<string>,
): { floors: Floor[]; leftOff: string[] } {
  const floors = usual.map(({ deck }) => new Floor(deck))
  const things = [...new Set(usual.flatMap((floor) => floor.things))]
  const moveOf = new Map(moves.map((move) => [move.id, move]))
  const turn = (thing: Thing): number => (thing.look === 'stairs' ? 0 : 2) + Number(moveOf.has(thing.id))
  const leftOff: string[] = []
  for (const thing of things.sort((a, b) => turn(a) - turn(b))) {
    const home = floors.find(({ deck }) => deck.id === thing.decks[0])!
    const isAllowed = (x: number, y: number): boolean => {
      if (isWeapon(thing))
        return allRound.has(thing.id) || isOnSide(thing.points, { x, y }, home.deck.columns, home.deck.rows)
      // A raised deck is reached only by its own stairs, so they stay in it.
      return thing.look !== 'stairs' || home.deck.id !== 'upper' || home.roomAt(x, y) === home.roomAt(thing.x, thing.y)
    }
    const move = moveOf.get(thing.id)
    const to = floors.find(({ deck }) => deck.id === move?.deck)
    if (move && to && isAllowed(move.x, move.y)) {
      const moved = { ...thing, x: move.x, y: move.y, decks: canChangeDeck(thing) ? [move.deck] : thing.decks }
      if (putOn(floors, turned(moved, to, allRound.has(thing.id)))) continue
    }
    const isPut =
      putOn(floors, thing) ??
      putBest(floors, thing, home.squares, ({ x, y }) =>
        isAllowed(x, y) ? Math.hypot(x - thing.x, y - thing.y) : Infinity,
      )
    if (!isPut && isWeapon(thing)) leftOff.push(thing.name)
  }
  return { floors, leftOff }
}
