import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import { lashedGroup } from '@shared/fights/boarding/layout'
import { decksOf, type Decks } from '@shared/fights/boarding/places'
import { everyone, shipOf, vesselOf } from '@shared/fights/encounters/fight'
import { absence, isFriend } from '@shared/fights/encounters/standing'
import { isUnderWay, type Combatant } from '@shared/records/encounters'
import { useFight } from '../use-fight'

interface DeckView {
  /** Set while ships are lashed together, or a ship has someone of another side aboard. */
  decks: ComputedRef<Decks | undefined>
  showsDecks: Ref<boolean>
}

/** Of several fights on deck, it shows the one that the actor is in. */
export function useDeckView(actor: Ref<Combatant | undefined>): DeckView {
  const { fight } = useFight()
  const decks = computed(() => {
    const now = fight.value
    if (!isUnderWay(now.encounter)) return undefined
    const ships = everyone(now).flatMap((one) => {
      const ship = vesselOf(now, one)
      const isContested = one.boardedById !== null || !isFriend(one, ship)
      return isContested && shipOf(now, ship) && !absence(now, one) && !absence(now, ship) ? [ship] : []
    })
    const own = actor.value && vesselOf(now, actor.value).id
    const ship = ships.find((one) => lashedGroup(now, one).some(({ id }) => id === own)) ?? ships[0]
    return ship && decksOf(now, ship)
  })
  const showsDecks = ref(false)
  watch(
    () => decks.value !== undefined,
    (hasDecks) => (showsDecks.value = hasDecks),
    { immediate: true, flush: 'sync' },
  )
  return { decks, showsDecks }
}
