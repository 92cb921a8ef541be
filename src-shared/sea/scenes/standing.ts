import { formatDice, lowest, readDice } from '../../basics/dice/dice'
import { sum } from '../../basics/money/money'
import { clamp } from '../../basics/numbers'
import { figure } from '../../basics/text/words'
import type { Scene } from '../../records/scenes'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { damageOn } from '../../ships/ship/damage'
import { hullOf, partsOf, type Part } from '../../ships/ship/parts'

export const PILOTING = 'water vehicles'

/** How many checks her damaged hull puts at disadvantage. */
export function hinderedChecks(ship: Ship, rules: Rules): number {
  const hull = hullOf(ship)
  const { hullPercent, checks } = rules.scenes.hindered
  return hull.hp ? Math.floor((100 * damageOn(ship, hull)) / (hullPercent * hull.hp)) * checks : 0
}

export function hinderedWhy(ship: Ship, rules: Rules): string {
  const hull = hullOf(ship)
  const { hullPercent, checks } = rules.scenes.hindered
  return `${checks} for each full ${hullPercent}% of hull HP lost: ${figure(damageOn(ship, hull))} of ${figure(hull.hp ?? 0)} HP`
}

function crewRollsOffered({ crew }: Ship, rules: Rules): number {
  const { handsEach, least, most } = rules.scenes.crewRolls
  return crew.hands === 0 ? 0 : clamp(Math.floor(crew.hands / handsEach), least, most)
}

/** If the chosen component has since been removed, the hull takes the damage. */
export function sceneTarget(ship: Ship, { componentId }: Scene): Part {
  return partsOf(ship).find(({ id }) => id === componentId) ?? hullOf(ship)
}

export interface Standing {
  /** Every die of the pool. They come off from the end. */
  dice: { sides: number; isOff: boolean }[]
  /** What is left to roll; null when every die is off. */
  left: string | null
  skillsUsed: string[]
  /** Checks that must still be given disadvantage. */
  hindrancesOwed: number
  crewRollsLeft: number
  hasPilot: boolean
}

export function standingOf(ship: Ship, { pool, checks }: Scene, rules: Rules): Standing {
  const whole = readDice(pool)
  const kept = Math.max(0, lowest(whole) - sum(checks.map(({ diceOff }) => diceOff)))
  let room = kept
  const pools = whole.pools.flatMap(({ count, sides }) => {
    const taken = Math.min(count, room)
    room -= taken
    return taken > 0 ? [{ count: taken, sides }] : []
  })
  const skillsUsed = checks.flatMap(({ by, skill }) => (by !== null && skill !== null ? [skill] : []))
  return {
    dice: whole.pools
      .flatMap(({ count, sides }) => Array<number>(count).fill(sides))
      .map((sides, place) => ({ sides, isOff: place >= kept })),
    left: kept > 0 ? formatDice({ pools, bonus: whole.bonus }) : null,
    skillsUsed,
    hindrancesOwed: Math.max(0, hinderedChecks(ship, rules) - checks.filter((check) => check.hasDisadvantage).length),
    crewRollsLeft: Math.max(0, crewRollsOffered(ship, rules) - checks.filter(({ by }) => by === null).length),
    hasPilot: checks.some(({ skill }) => skill === PILOTING),
  }
}
