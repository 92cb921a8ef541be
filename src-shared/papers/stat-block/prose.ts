import { printedAverage } from '../../basics/dice/dice'
import { signed } from '../../basics/text/words'
import type { Attack, Component, Movement } from '../../records/designs'

/** The "Bolt." that names a weapon's shot. */
const SHOT_NAME = /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)?\. (?=Ranged)/u

/** Ignores letter case, spaces and punctuation, because the rulebooks differ in those. */
function bare(text: string): string {
  return text
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/feet/g, 'ft')
    .replace(/[\s.,;:()'’•]/g, '')
}

function attackClauses({ toHit, range, longRange, minimumRange, damage, damageType }: Attack): string[] {
  return [
    'Ranged Weapon Attack',
    'one target',
    toHit === null ? '' : `${signed(toHit)} to hit`,
    `range ${range}${longRange === null ? '' : `/${longRange}`} ft.`,
    `can't hit targets within ${minimumRange} ft. of it`,
    damage === null ? '' : `Hit: ${printedAverage(damage)} (${damage}) ${damageType ?? ''} damage`,
  ]
}

function movementClauses({ medium, speed, intoWind, withWind, loss, rowers }: Movement, name: string): string[] {
  return [
    `${intoWind} ft. while sailing into the wind`,
    `${withWind} ft. while sailing with the wind`,
    loss && loss !== 'halves' ? `-${loss.feet} ft. speed per ${loss.perDamage} damage taken` : '',
    ...rowers.flatMap((tier) => ['crew', 'rowers'].map((hands) => `requires at least ${tier.rowers} ${hands}`)),
    ...rowers.map((tier) => `${tier.speed} ft. with ${tier.rowers} or more rowers`),
    `${speed} ft.`,
    `${name}, speed`,
    `speed (${medium})`,
    'speed',
  ]
}

/**
 * A part's own wording, less each line that says only what its figures say. Such a line would fill a card twice over.
 */
export function proseOf(
  { name, text, attack, movement }: Pick<Component, 'name' | 'text' | 'attack' | 'movement'>,
  defences: readonly string[],
): string {
  if (text === '') return text
  const clauses = [
    ...defences,
    ...(attack ? attackClauses(attack) : []),
    ...(movement ? movementClauses(movement, name) : []),
  ].map(bare)
  const saysMore = (line: string): boolean =>
    bare(line) === '' ||
    clauses.reduce((rest, clause) => rest.replace(clause, ''), bare(line.replace(SHOT_NAME, ''))) !== ''
  return text.split('\n').filter(saysMore).join('\n').trim()
}

/** An imported trait often opens with its own name, which is printed before it anyway. */
export function withoutHeading(name: string, text: string): string {
  const rest = text.slice(name.length)
  return name !== '' && text.startsWith(name) && /^([.:]\s|\n)/.test(rest) ? rest.slice(1).trimStart() : text
}
