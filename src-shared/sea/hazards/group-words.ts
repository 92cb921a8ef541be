import { capitalised, signed, spelledOut } from '../../basics/text/words'
import type { GroupHazard, GroupKind, GroupResult } from '../../records/group-hazards'
import type { GroupHazardRow, GroupOutcome } from '../../rulebooks/packs/saltmarsh/hazards'
import type { Rules } from '../../rulebooks/rules'
import { skillWords } from '../../ships/crew/skills'
import { postsFor } from './group-check'

/** "Storm, DC 15" */
export function groupHazardWords({ kind, dc }: GroupHazard, rules: Rules): string {
  return `${rules.groupHazards.kinds[kind].name}, DC ${dc}`
}

export function distanceWords(percent: number): string {
  return `she has ${percent}% of her pace and speed that day`
}

/** Empty for weather, which lasts one day whatever the result. */
export function endingWords({ scope }: GroupHazardRow, { goesOn }: GroupOutcome): string {
  if (scope === 'weather') return ''
  return goesOn ? `Check again ${goesOn === 'tomorrow' ? 'the next day' : 'in 5 minutes'}.` : 'It ends.'
}

/** "Captain (Int, water vehicles)" for each officer who rolls. */
export function postWords(kind: GroupKind, rules: Rules): string[] {
  return postsFor(kind, rules).map(({ role, skill }) => `${capitalised(spelledOut(role))} (${skillWords(skill)})`)
}

/** What a result would do, before any dice. */
export function outcomeWords(kind: GroupKind, result: GroupResult, rules: Rules): string {
  const row = rules.groupHazards.kinds[kind]
  const outcome = row.results[result]
  const { gain, days, damage, others, loss, lostPercent, distancePercent = 100, mutiny, course } = outcome
  const effects = [
    gain && `quality ${signed(gain)} for ${days} days`,
    damage &&
      `${others ? `the hull and ${others} other components take` : 'each component takes'} ${damage} ${row.damageType}`,
    loss && `quality ${signed(-loss)}`,
    lostPercent && `${lostPercent}% of the sailors lost`,
    mutiny && 'mutiny',
    distancePercent < 100 && `${distancePercent}% of her pace and speed`,
    course && 'she sails in a random direction',
  ].filter((effect) => typeof effect === 'string')
  const sentences = [...effects.map((effect) => `${capitalised(effect)}.`), endingWords(row, outcome)]
  return sentences.filter(Boolean).join(' ') || 'Nothing happens.'
}
