import { sum } from '../../basics/money/money'
import type { Combatant } from '../../records/encounters'
import type { Play } from '../encounters/fight'
import { fallWords } from '../encounters/harm'
import type { AimedTarget } from '../gunnery/aim'
import { attackLossWords, type AttackLosses } from '../gunnery/attack'
import { groupName } from '../turns/groups'

/** What one creature's attacks of one kind did to one target. */
export interface Tallied {
  one: Combatant
  mark: AimedTarget
  toll: AttackLosses
}

/** One total for each target of a group's attacks. */
export function tallyWords(play: Play, tally: readonly Tallied[]): string[] {
  const keyOf = ({ mark }: Tallied): string => `${mark.target.id} ${mark.name}`
  return [...new Set(tally.map(keyOf))].map((key) => {
    const some = tally.filter((made) => keyOf(made) === key)
    const { mark } = some[0]!
    const total = (part: keyof AttackLosses): number => sum(some.map(({ toll }) => toll[part]))
    const toll = { shots: total('shots'), hits: total('hits'), damage: total('damage'), hands: total('hands') }
    const attackers = groupName([...new Set(some.map(({ one }) => one))])
    return `${attackers} attacked ${mark.name}: ${attackLossWords(toll, mark)}.${fallWords(play, mark.target)}`
  })
}
