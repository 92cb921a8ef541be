import * as z from 'zod'
import { name, prose, reference } from '../../basics/fields'
import { pick, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { say } from '../../basics/text/say'
import { described, rule } from '../../engine/rule'
import { DeckChanges, MOST_SQUARES } from '../../records/decks'
import { Picture } from '../../records/pictures'
import type { Ship } from '../../records/ships'
import { findShip } from '../ship/ships'
import type { Deck, Plan, Thing } from './model'
import { canChangeDeck } from './moves'
import { deckOutline } from './outline'
import { movableThings, planFrom, planOf } from './plan'
import { isOnSide } from './weapons'

const changesOf = (ship: Ship): DeckChanges => (ship.decks ? plain(ship.decks) : DeckChanges.parse({}))

/** Her changes with one entry of a list replaced, or removed by null. */
function changed<List extends keyof DeckChanges>(
  ship: Ship,
  list: List,
  id: string,
  entry: DeckChanges[List][number] | null,
): DeckChanges {
  const changes = changesOf(ship)
  return { ...changes, [list]: [...changes[list].filter((one) => one.id !== id), ...(entry ? [entry] : [])] }
}

function keep(ship: Ship, changes: DeckChanges): void {
  if (Object.values(changes).some((list) => list.length > 0)) ship.decks = changes
  else delete ship.decks
}

const findDeck = (ship: Ship, deck: string): Deck => pick(planOf(ship).decks, deck, `deck of ${ship.name}`)

const deckField = reference.describe('A deck, by its name, or `upper`, `main`, `lower` or `hold`.')

const describeRoom = rule(
  {
    ship: reference,
    room: reference.describe('The room, by the name that it has on the plan.'),
    name: name.nullish().describe('Its new name. Null gives it its usual name again.'),
    note: prose.optional().describe('A note for the GM. The players never see it.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const rooms = planOf(ship).decks.flatMap((deck) => deck.rooms)
    const { id, note: old } = pick(rooms, command.room, `room of ${ship.name}`)
    const name =
      command.name === undefined ? (changesOf(ship).rooms.find((one) => one.id === id)?.name ?? null) : command.name
    const note = command.note ?? old
    keep(ship, changed(ship, 'rooms', id, name === null && note === '' ? null : { id, name, note }))
    table.log(say`Changed a room on ${ship}'s deck plan.`)
  },
)

function isAt(plan: Plan, { id, x, y }: Pick<Thing, 'id' | 'x' | 'y'>, deck: string): boolean {
  return movableThings(plan).some(
    (one) => one.id === id && one.x === x && one.y === y && one.decks.some((on) => on === deck),
  )
}

const moveThing = rule(
  {
    ship: reference,
    thing: reference.describe('A weapon or fitting, by its name, such as `Ballista 1`, `Capstan` or `Mainmast`.'),
    deck: deckField.optional(),
    column: z.int().min(1).max(MOST_SQUARES.columns).describe('The square, counted from 1 at her stern.'),
    row: z.int().min(1).max(MOST_SQUARES.rows).describe('The square, counted from 1 on her port side.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const before = movableThings(planOf(ship))
    const thing = pick(before, command.thing, `weapon or fitting on ${ship.name}'s deck plan`)
    const deck = findDeck(ship, command.deck ?? thing.decks[0]!)
    if (!canChangeDeck(thing) && !thing.decks.includes(deck.id))
      refuse(`${thing.name} cannot be moved to another deck.`)
    if (deck.picture) refuse(`${deck.name} shows your own picture. Remove the picture first.`)

    const outline = deckOutline(ship)
    const move = { id: thing.id, deck: deck.id, x: command.column - 1, y: command.row - 1 }
    const facing = outline.weapons.find(({ id }) => id === thing.id)?.facing ?? 'all-round'
    if (facing !== 'all-round' && !isOnSide(facing, move, deck.columns, deck.rows))
      refuse(
        `${thing.name} faces ${facing === 'bow' || facing === 'stern' ? `the ${facing}` : facing}. Choose a square on that side, or turn it on the Weapons tab.`,
      )

    const changes = changed(ship, 'moves', thing.id, move)
    const after = planFrom({ ...outline, changes })
    const othersStay = before.every((one) => one === thing || one.decks.some((on) => isAt(after, one, on)))
    if (!isAt(after, move, deck.id) || !othersStay)
      refuse(
        `${thing.name} does not fit there. Choose a free square that blocks no door or passage${thing.decks.length > 1 ? ', on each deck that it goes through' : ''}.`,
      )
    keep(ship, changes)
    table.log(say`Moved ${thing.name} on ${ship}'s deck plan.`)
  },
)

const pictureDeck = rule(
  {
    ship: reference,
    deck: deckField,
    picture: Picture.nullable().describe('The picture. Null removes it, and the deck is drawn again.'),
    columns: z
      .int()
      .min(1)
      .max(MOST_SQUARES.columns)
      .optional()
      .describe('How many squares the picture is across. Left out, it stays as the deck is.'),
    rows: z
      .int()
      .min(1)
      .max(MOST_SQUARES.rows)
      .optional()
      .describe('How many squares the picture is down. Left out, it stays as the deck is.'),
  },
  (state, { picture, columns, rows, ...command }, table) => {
    const ship = findShip(state, command.ship)
    const deck = findDeck(ship, command.deck)
    const own = picture && { id: deck.id, picture, columns: columns ?? deck.columns, rows: rows ?? deck.rows }
    keep(ship, changed(ship, 'pictures', deck.id, own))
    table.log(picture ? say`Gave a deck of ${ship} its own picture.` : say`Removed the picture of a deck of ${ship}.`)
  },
)

const resetPlaces = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  keep(ship, { ...changesOf(ship), moves: [] })
  table.log(say`Put ${ship}'s weapons and fittings back in their usual places.`)
})

export const deckCommands = {
  'deck.room': described('Renames a room on a deck plan, or gives it a secret note.', describeRoom),
  'deck.move': described('Moves a weapon or fitting to another square of a deck plan.', moveThing),
  'deck.picture': described('Replaces a deck with your own picture, or removes the picture.', pictureDeck),
  'deck.reset': described('Puts every moved weapon and fitting back. Names, notes and pictures stay.', resetPlaces),
}
