import { everyone, nameOf, vesselOf, type Fight } from '@shared/fights/encounters/fight'
import { healthOf, idleness } from '@shared/fights/encounters/standing'
import { isHiding, tagsOf } from '@shared/fights/encounters/tags'
import { kindWords } from '@shared/fights/encounters/words'
import { inGroups, inTurnOrder } from '@shared/fights/turns/groups'
import { SIDE_COLOURS } from '../sides'

export interface Chip {
  name: string
  colour: string
  initiative: number | null
  hp: number | undefined
  max: number | undefined
  words: string
  hasTurn: boolean
  isOut: boolean
  isHidden: boolean
}

/** Everyone in the order of their turns, and then those who have none. Like creatures are together. */
export function turnChips(fight: Fight): { id: string; chip: Chip }[][] {
  const { order, turnId } = fight.encounter
  const inOrder = new Set(order)
  const groups = [inTurnOrder(fight), everyone(fight).filter(({ id }) => !inOrder.has(id))].flatMap(inGroups)
  return groups.map((group) =>
    group.map((one) => {
      const health = healthOf(fight, one)
      const usual = health ? '' : vesselOf(fight, one) === one ? kindWords(fight, one) : 'On deck'
      const chip = {
        name: nameOf(fight, one),
        colour: SIDE_COLOURS[one.side],
        initiative: inOrder.has(one.id) ? one.initiative : null,
        words: tagsOf(fight, one)[0]?.label ?? usual,
        hp: health?.hp,
        max: health?.max,
        hasTurn: one.id === turnId,
        isHidden: isHiding(fight, one),
        isOut: idleness(fight, one) !== null,
      }
      return { id: one.id, chip }
    }),
  )
}
