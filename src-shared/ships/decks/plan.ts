import { cached, cachedByContent } from '../../basics/cache'
import { plain } from '../../basics/lookup'
import type { DeckChanges } from '../../records/decks'
import type { Ship } from '../../records/ships'
import { buildOf } from './build'
import { fitOut } from './fittings'
import { Floor } from './floor'
import { furnish } from './furniture'
import type { Deck, Plan, Square, Thing } from './model'
import { withMoves } from './moves'
import { deckOutline, type Outline } from './outline'
import { bareDecks } from './rooms'
import { mountWeapons } from './weapons'

/** We know nothing of what the GM's picture shows, so a creature can stand anywhere on it. */
export function withPicture(deck: Deck, own: Omit<DeckChanges['pictures'][number], 'id'> | undefined): Deck {
  if (!own) return deck
  const { picture, columns, rows } = own
  const standing = Array.from({ length: rows }, () => Array<boolean>(columns).fill(true))
  return { ...deck, picture, columns, rows, standing, rooms: [], doors: [], things: [] }
}

export function derivePlan(outline: Outline): Plan {
  const { changes, weapons, isShrunk } = outline
  const build = buildOf(outline)
  const usual = bareDecks(outline, build).map((deck) => new Floor(deck))
  for (const room of usual.flatMap(({ deck }) => deck.rooms)) {
    const change = changes?.rooms.find(({ id }) => id === room.id)
    if (change) Object.assign(room, { name: change.name ?? room.name, note: change.note })
  }
  fitOut(usual, outline, build)
  const unmounted = mountWeapons(usual, outline, build)
  const allRound = new Set(weapons.filter(({ facing }) => facing === 'all-round').map(({ id }) => id))
  const { floors, leftOff } = changes?.moves.length
    ? withMoves(usual, changes.moves, allRound)
    : { floors: usual, leftOff: [] }
  furnish(floors, outline)
  return {
    decks: floors.map((floor) =>
      withPicture(
        floor.finished(),
        changes?.pictures.find(({ id }) => id === floor.deck.id),
      ),
    ),
    leftOff: [...unmounted, ...leftOff],
    isShrunk,
  }
}

/** Ships that are alike get the very same plan, so its drawing is made once too. */
export const planFrom = cachedByContent(derivePlan)

const cachedPlan = cached((ship: Ship) => planFrom(deckOutline(ship)), { isFixed: Object.isFrozen })

export function planOf(ship: Ship): Plan {
  return cachedPlan(plain(ship))
}

/** The deck that a boarding party lands on. Every plan has one. */
export function mainDeckOf({ decks }: Plan): Deck {
  return decks.find(({ id }) => id === 'main')!
}

export function canStand(deck: Deck, { x, y }: Square): boolean {
  return deck.standing[y]?.[x] ?? false
}

/** Her weapons and fittings, each once. */
export function movableThings({ decks }: Plan): Thing[] {
  return [...new Set(decks.flatMap(({ things }) => things))].filter(({ name }) => name !== '')
}
