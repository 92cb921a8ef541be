import * as z from 'zod'
import { oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { feet } from '../../basics/text/measures'
import { DECK_IDS, MOST_SQUARES } from '../../records/decks'
import { combatant, findCombatant, nameOf, requireShip, vesselOf } from '../encounters/fight'
import { orderRule } from '../encounters/order-rule'
import { absentObjection } from '../encounters/standing'
import { deckAt, takesCounter } from './layout'
import { blocker, counterOf, decksOf, feetBetween, moveCounter } from './places'

export const placeOrder = orderRule(
  {
    aboard: reference.optional().describe('A ship that is lashed to its own. By default it stays on its ship.'),
    deck: oneOf(DECK_IDS).default('main').describe('The deck.'),
    x: z.int().min(0).max(MOST_SQUARES.columns).describe('Squares from the stern, counted from 0.'),
    y: z.int().min(0).max(MOST_SQUARES.rows).describe('Squares from the port side, counted from 0.'),
  },
  (play, one, { aboard, ...square }) => {
    const name = nameOf(play, one)
    const from = vesselOf(play, one)
    if (from.id === one.id) refuse(`${name} is not aboard a ship.`)
    const decks = decksOf(play, from)
    const counter = counterOf(decks, one) ?? refuse(absentObjection(play, one)!)
    const onto = aboard === undefined ? from : findCombatant(play, aboard)
    const ship = requireShip(play, onto, 'have anyone aboard')
    if (!decks.ships.some(({ id }) => id === onto.id))
      refuse(`${ship.name} is not lashed to ${nameOf(play, from)}. Board her first.`)
    const spot = { ...square, shipId: onto.id }
    const deck = deckAt(decks, spot) ?? refuse(`${ship.name} does not have that deck.`)
    if (!takesCounter(deck, spot)) refuse(`Nobody can stand on that square of ${ship.name}. Choose another.`)
    const other = blocker(decks, counter, spot)
    play.table.heed(other ? `${nameOf(play, combatant(play, other.one.id))} is on that square.` : null)
    const far = feet(feetBetween(decks, { spot: counter.spot, span: 1 }, { spot, span: 1 }))
    const isSameDeck = onto.id === from.id && deck.id === counter.spot.deck
    moveCounter(play, decks, counter, spot)
    return isSameDeck ? `${name} moved ${far}` : `${name} moved to ${ship.name}'s ${deck.name.toLowerCase()}.`
  },
)
