import { computed, reactive, watch, type ComputedRef, type Ref } from 'vue'
import { deckAt, laidShip, pointOf, spotsOn, type LaidShip, type Spot } from '@shared/fights/boarding/layout'
import { counterOf, nearestSpot, spotToward, type Counter, type Decks } from '@shared/fights/boarding/places'
import type { DeckId } from '@shared/records/decks'
import type { Deck, Square } from '@shared/ships/decks/model'
import { mainDeckOf } from '@shared/ships/decks/plan'
import { useFight } from '../use-fight'

interface ShownDecks {
  deckOf(ship: LaidShip): Deck
  show(shipId: string, deck: DeckId): void
  counters: ComputedRef<Counter[]>
  drop(id: string, by: Square): Promise<unknown>
  step(id: string, way: Square): Promise<unknown>
  climb(id: string, by: number): Promise<unknown>
}

/** Each ship shows one deck at a time, and a counter can be moved to any deck that is showing. */
export function useDecks(decks: Ref<Decks>, actorId: Ref<string | undefined>): ShownDecks {
  const { give } = useFight()
  const chosen = reactive<Record<string, DeckId>>({})
  const deckOf = ({ id, plan }: LaidShip): Deck =>
    deckAt(decks.value, { shipId: id, deck: chosen[id] ?? 'main' }) ?? mainDeckOf(plan)
  const show = (shipId: string, deck: DeckId): void => void (chosen[shipId] = deck)
  const spots = (): Spot[] => decks.value.ships.flatMap((ship) => spotsOn(ship.id, deckOf(ship)))

  watch(
    actorId,
    (id) => {
      const spot = id && counterOf(decks.value, { id })?.spot
      if (spot) show(spot.shipId, spot.deck)
    },
    { immediate: true },
  )

  // Each move starts where the one before it ended, however fast the keys come.
  let last: Promise<unknown> = Promise.resolve()
  function move(id: string, find: (counter: Counter) => Spot | undefined): Promise<unknown> {
    return (last = last.then(async () => {
      const counter = counterOf(decks.value, { id })
      const to = counter && find(counter)
      if (!to || (['shipId', 'deck', 'x', 'y'] as const).every((key) => to[key] === counter.spot[key])) return
      const { shipId, ...square } = to
      if (await give({ type: 'fight.place', who: id, aboard: shipId, ...square })) show(shipId, to.deck)
    }))
  }

  return {
    deckOf,
    show,
    counters: computed(() =>
      decks.value.counters.filter(({ spot }) => deckOf(laidShip(decks.value, spot.shipId)).id === spot.deck),
    ),
    drop: (id, by) =>
      move(id, (counter) => {
        const { x, y } = pointOf(decks.value, counter.spot)
        return nearestSpot(decks.value, counter, spots(), { x: x + by.x, y: y + by.y })
      }),
    step: (id, way) => move(id, (counter) => spotToward(decks.value, counter, spots(), way)),
    climb: (id, by) =>
      move(id, (counter) => {
        const { shipId, deck } = counter.spot
        const all = laidShip(decks.value, shipId).plan.decks
        const next = all[all.findIndex((one) => one.id === deck) + by]
        return next && nearestSpot(decks.value, counter, spotsOn(shipId, next), pointOf(decks.value, counter.spot))
      }),
  }
}
