import { printedAverage } from '../../basics/dice/dice'
import { formatMoney } from '../../basics/money/money'
import { feet } from '../../basics/text/measures'
import { counted, ended, figure } from '../../basics/text/words'
import { BEARS, type Attack, type Component, type Design, type Movement, type TextBlock } from '../../records/designs'
import { usualHours } from './usual-hours'
import { actionCrewWords } from '../../ships/ship/actions'

// Figures that other tools keep only as prose, in the books' usual wording, which our own readers know too.

/** How a format marks the parts of an attack that can be rolled. */
export interface AttackMarks {
  opening(isRanged: boolean): string
  toHit(bonus: number): string
  hit: string
  dice(formula: string): string
}

export const UNMARKED: AttackMarks = {
  opening: (isRanged) => `${isRanged ? 'Ranged' : 'Melee'} Weapon Attack:`,
  toHit: (bonus) => (bonus < 0 ? String(bonus) : `+${bonus}`),
  hit: 'Hit: ',
  dice: (formula) => formula,
}

const LONGEST_REACH = 20

export const SHARES_HULL = "Damage to it comes off the hull's hit points."

const spoken = (...sentences: (string | false | null)[]): string => sentences.filter(Boolean).join(' ')

export function isRanged({ range, longRange }: Attack): boolean {
  return longRange !== null || range === null || range > LONGEST_REACH
}

function attackSentences(attack: Attack, marks: AttackMarks): string {
  const { toHit, range, longRange, minimumRange, damage, damageType, actions, crew, facing } = attack
  const distance = range !== null && (longRange === null ? feet(range) : `${figure(range)}/${feet(longRange)}`)
  const aim = spoken(
    distance && `${isRanged(attack) ? 'range' : 'reach'} ${distance}`,
    minimumRange !== null && `(can't hit targets within ${feet(minimumRange)} of it)`,
  )
  const roll = [toHit !== null && `${marks.toHit(toHit)} to hit`, aim, 'one target'].filter(Boolean).join(', ')
  const amountOf = (dice: string): string =>
    dice.includes('d') ? `${printedAverage(dice)} (${marks.dice(dice.replace(/[-+]/g, ' $& '))})` : dice
  const extra = (attack.extraDamage ?? []).map((more) => ` plus ${amountOf(more.dice)} ${more.damageType} damage`)
  return spoken(
    `${marks.opening(isRanged(attack))} ${roll}.`,
    damage && `${marks.hit}${spoken(amountOf(damage), damageType)} damage${extra.join('')}.`,
    actions !== null && `It takes ${counted(actions, 'action')} to load, aim and fire.`,
    crew !== null && `It requires ${figure(crew)} crew.`,
    facing !== 'all-round' && `It fires ${BEARS[facing]}.`,
  )
}

export function speedSentence({ speed, intoWind, withWind, rowers, ignoresWind }: Movement): string {
  const tiers = rowers.map((tier) => `${feet(tier.speed)} with ${figure(tier.rowers)} or more rowers`)
  const clauses = [
    tiers.join(', ') || (speed !== null && feet(speed)),
    intoWind !== null && `${feet(intoWind)} while sailing into the wind`,
    withWind !== null && `${feet(withWind)} while sailing with the wind`,
  ]
  return ended(ignoresWind && clauses[0] ? `${clauses[0]} in any wind` : clauses.filter(Boolean).join('; '))
}

export function speedLossWords({ loss }: Movement): string {
  if (loss === null) return ''
  return loss === 'halves'
    ? 'half speed once half its hit points are gone'
    : `-${feet(loss.feet)} speed per ${figure(loss.perDamage)} damage taken`
}

/** What a component does besides move her. A helm or a ram with words of its own needs none of ours. */
export function dutySentences({ kind, sharesHull, movement, attack, text }: Component, marks: AttackMarks): string {
  return spoken(
    sharesHull && SHARES_HULL,
    (movement?.steers || (kind === 'control' && !text)) && 'It steers her, with one 90-degree turn as she moves.',
    attack && attackSentences(attack, marks),
    kind === 'ram' && !text && 'When she crashes into something, she saves with advantage and it takes the damage.',
  )
}

/** Her own actions, or else the usual turn. */
export function actionTexts({ actions, shortHanded, components, crew, actionCrew }: Design): TextBlock[] {
  if (actions.length > 0) return actions
  if (actionCrew?.length) {
    const text = `The vehicle can take ${actionCrewWords({ actionCrew })}. An action moves it, or fires all its weapons of one kind. It takes each once a turn.`
    return [{ name: '', text }]
  }
  const isArmed = components.some(({ kind }) => kind === 'weapon')
  const losses = [shortHanded === 'speed-and-weapons' && 'moves at half speed', 'fires only half its weapons']
    .filter((loss, place) => loss && (isArmed || place === 0 || shortHanded === 'weapons'))
    .join(' and ')
  const text = spoken(
    `On its turn, the vehicle moves${isArmed ? ' and fires each working weapon' : ''}.`,
    shortHanded !== 'nothing' && crew !== 0 && `With half its crew or fewer, it ${losses}.`,
  )
  return [{ name: '', text }]
}

/** One line for each figure that has no field in 5etools. */
export function particularLines({ name, mph, price, draft, hoursPerDay, paceLoss, source }: Design): string[] {
  return [
    price !== null && `Cost: ${formatMoney(price)}`,
    draft !== null && `Draft: ${feet(draft)}`,
    hoursPerDay !== usualHours(name, mph) && `She travels ${figure(hoursPerDay)} hours a day.`,
    paceLoss === 'with-speed' && 'Her pace falls in proportion to her speed.',
    source && `From: ${source}`,
  ].filter((line): line is string => Boolean(line))
}
