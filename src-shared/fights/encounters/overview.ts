import { active } from '../../basics/lookup'
import type { State } from '../../records/state'
import { difficultyOf } from '../creatures/difficulty'
import { combatant, everyone, fightOf, nameOf, shipOf } from './fight'
import { rangeBetween } from './ranges'
import { flagshipOf, healthOf } from './standing'
import { tagsOf } from './tags'

/** Programs rely on these values of `show --json`, so they differ from the labels on screen. */
const CONDITION_CODES: Record<string, string> = { Surrendered: 'Struck', Escaped: 'Away' }

/** For `show --json`. Ranges are from the party's first ship. */
export function encountersOverview(state: State): object[] {
  return active(state.encounters).map((encounter) => {
    const fight = fightOf(state, encounter)
    const flagship = flagshipOf(fight)
    const { id, name, style, stage, round, turnId, weather, outcome } = encounter
    return {
      ...{ id, name, style, stage, round, weather, outcome },
      difficulty: difficultyOf(fight),
      turn: turnId && nameOf(fight, combatant(fight, turnId)),
      combatants: everyone(fight).map((one) => ({
        ...{ id: one.id, name: nameOf(fight, one), kind: one.body.kind, side: one.side, intent: one.intent },
        ...{ heading: one.heading, velocity: one.velocity, initiative: one.initiative },
        range: flagship ? rangeBetween(fight, flagship, one) : null,
        hp: healthOf(fight, one)?.hp ?? null,
        maxHp: healthOf(fight, one)?.max ?? null,
        hands: shipOf(fight, one)?.crew.hands ?? null,
        conditions: tagsOf(fight, one).map(({ label }) => CONDITION_CODES[label] ?? label),
      })),
    }
  })
}
