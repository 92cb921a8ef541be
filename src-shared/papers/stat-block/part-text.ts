import { printedAverage } from '../../basics/dice/dice'
import { feet } from '../../basics/text/measures'
import { capitalised, counted, ended, figure, signed } from '../../basics/text/words'
import { BEARS, isMainHull, type Attack, type Movement } from '../../records/designs'
import { ownDefenceWords, type Defences } from '../../ships/designs/defences'
import { hitWords } from '../../ships/modifications/effect-words'
import type { PartFigures, ShipFigures } from '../../ships/ship/figures'
import { asRefitted } from '../../ships/ship/rewording'
import { afterDamage, rowedSpeed, slowingSteps, speedOf, type Speed } from '../../ships/ship/speed'
import type { StatPart } from './model'
import { proseOf } from './prose'
import { NO_FIGURE } from './vitals'

/** What her modifications add to her steering. */
export interface Handling {
  turns: number
  halvesSpeed: boolean
}

/** More steps than this would not fit on a track. */
const MOST_SLOWING_STEPS = 40

function steeringText({ turns, halvesSpeed }: Handling): string {
  const turning = turns === 0 ? 'One 90° turn' : `Up to ${turns + 1} turns of 90°`
  return `${turning} as she moves${halvesSpeed ? '; she may halve her speed in one round' : ''}.`
}

/** "40 ft. (15 into the wind, 55 with it)" */
function speedWords({ rowers, ignoresWind }: Movement, speed: Speed, isChanged: boolean, isBrief: boolean): string {
  const winds = [
    ...(speed.intoWind === null ? [] : [`${figure(speed.intoWind)} into ${isBrief ? 'wind' : 'the wind'}`]),
    ...(speed.withWind === null
      ? []
      : [`${figure(speed.withWind)} with ${speed.intoWind === null ? 'the wind' : 'it'}`]),
  ]
  const tiers = rowers.map((tier, place) => {
    const hands = place === 0 ? counted(tier.rowers, 'rower') : figure(tier.rowers)
    return rowers.length === 1 && tier.speed === speed.now ? `needs ${hands}` : `${figure(tier.speed)} with ${hands}`
  })
  const asides = [ignoresWind ? 'in any wind' : winds.join(', '), tiers.join(', ')].filter(Boolean).join('; ')
  return `${feet(speed.now)}${isChanged ? ' now' : ''}${asides && ` (${asides})`}`
}

function speedText(movement: Movement, speed: Speed | null, isChanged: boolean, isBrief = false): string[] {
  if (speed === null) return []
  const { medium, loss } = movement
  const now = `${medium === 'air' ? 'Flies' : 'Speed'} ${speedWords(movement, speed, isChanged, isBrief)}`
  if (loss === null) return [ended(now)]
  if (loss === 'halves') return isBrief ? [`${now}; half at half HP.`] : [ended(now), 'Half speed at half HP or less.']
  const step = `per ${figure(loss.perDamage)} damage.`
  return isBrief ? [`${now}; −${figure(loss.feet)} ${step}`] : [ended(now), `Speed falls by ${feet(loss.feet)} ${step}`]
}

function damageWords(dice: string, type: string | null): string {
  return `${figure(printedAverage(dice))}${dice.includes('d') ? ` (${dice})` : ''} ${type ?? 'damage'}`
}

export function attackWords(attack: Attack): string {
  const { toHit, range, longRange, minimumRange, damage, damageType, extraDamage = [] } = attack
  const reach = [range, longRange].flatMap((distance) => (distance ? [figure(distance)] : [])).join('/')
  const extra = extraDamage.map((more) => ` plus ${damageWords(more.dice, more.damageType)}`).join('')
  const clauses = [
    toHit === null ? '' : `${signed(toHit)} to hit`,
    reach && `${reach} ft.${minimumRange ? ` (not within ${figure(minimumRange)})` : ''}`,
    damage === null ? '' : damageWords(damage, damageType) + extra,
  ].filter(Boolean)
  return ended(capitalised(clauses.join(', ')))
}

function attackText({ attack, designed, onHit }: PartFigures): string[] {
  if (!attack) return []
  return [
    attackWords(attack),
    attack.facing === 'all-round' ? '' : `Fires ${BEARS[attack.facing]}.`,
    attack.crew === designed.attack!.crew ? '' : `Needs ${figure(attack.crew!)} crew.`,
    ...onHit.map((effect) => ended(capitalised(hitWords(effect)))),
  ]
}

function partText(part: PartFigures, handling: Handling): string {
  const { kind, movement, speed, threshold } = part
  return [
    threshold === null ? '' : `Threshold ${figure(threshold)}.`,
    part.sharesHull ? "Damage comes off the hull's HP." : '',
    isMainHull(part) && part.maxHp !== null ? 'At 0 HP she is wrecked.' : '',
    ...(movement ? speedText(movement, speed, speed?.now !== movement.speed) : []),
    kind === 'control' || movement?.steers ? steeringText(handling) : '',
    movement?.medium === 'air' && part.maxHp !== null ? 'At 0 HP she crashes.' : '',
    ...attackText(part),
    kind === 'ram'
      ? 'When she crashes into something, she has advantage on the saving throw, and this part takes the damage.'
      : '',
  ]
    .filter(Boolean)
    .join(' ')
}

function briefText(part: PartFigures, handling: Handling): string {
  const { kind, movement, speed, threshold } = part
  const isNimble = handling.turns > 0 || handling.halvesSpeed
  return [
    threshold === null ? '' : `Threshold ${figure(threshold)}.`,
    ...(movement ? speedText(movement, speed, false, true) : []),
    isNimble && (kind === 'control' || movement?.steers) ? steeringText(handling) : '',
    ...attackText(part),
  ]
    .filter(Boolean)
    .join(' ')
}

/** Nothing for a veiled part, to leave room for pencil. */
export function acWords({ ac, isVeiled }: Pick<StatPart, 'ac' | 'isVeiled'>): string {
  if (isVeiled) return ''
  return ac === null ? NO_FIGURE : figure(ac)
}

/** "490/600" */
export function hpWords({
  hp,
  maxHp,
  sharesHull,
  isVeiled,
}: Pick<StatPart, 'hp' | 'maxHp' | 'sharesHull' | 'isVeiled'>): string {
  if (isVeiled) return '?'
  if (sharesHull) return 'as hull'
  return maxHp === null ? NO_FIGURE : `${figure(hp ?? maxHp)}/${figure(maxHp)}`
}

function speedSteps({ movement, steps, damage, maxHp, speed }: PartFigures, { manning }: ShipFigures): string[] {
  if (!movement || !speed) return []
  const rowed = rowedSpeed(movement, manning.rowers)
  const left = afterDamage(rowed, movement, damage, maxHp)
  return [
    ...steps.speed,
    ...(rowed === movement.speed ? [] : [`${figure(rowed)} with ${counted(manning.rowers, 'rower')}`]),
    ...(left === rowed ? [] : [`${signed(left - rowed)} for ${figure(damage)} damage`]),
    ...(manning.speedFactor === 1
      ? []
      : [
          manning.isAbandoned
            ? 'none with no crew'
            : `${manning.speedFactor === 0 ? 'none' : 'halved'} for too few crew`,
        ]),
  ]
}

/** "45 ft.: 35, +10 Larger Sails". A figure straight from the design needs no explaining. */
function explained(value: string, steps: readonly string[]): string {
  return steps.length > 1 ? `${value}: ${steps.join(', ')}` : ''
}

function fullSpeed({ movement, speed }: PartFigures): Pick<StatPart, 'fullSpeed'> {
  if (movement?.speed == null || speed?.now === movement.speed) return {}
  return { fullSpeed: speedWords(movement, { ...movement, now: movement.speed }, false, false) }
}

/** A part that her crew cannot move at all shows the steps that it has with a full crew. */
function slowsAt({ movement, speed, maxHp }: PartFigures, { manning }: ShipFigures): StatPart['slowsAt'] {
  if (!movement || !speed || maxHp === null) return []
  const crew = speedOf(movement, 0, maxHp, manning)!.now > 0 ? manning : { rowers: Infinity, speedFactor: 1 }
  return slowingSteps(movement, maxHp, MOST_SLOWING_STEPS).map((damage) => ({
    damage,
    speed: speedOf(movement, damage, maxHp, crew)!.now,
  }))
}

export function statPart(part: PartFigures, figures: ShipFigures, handling: Handling, whole: Defences): StatPart {
  const { id, kind, name, kindName, ac, hp, maxHp, threshold, sharesHull, movement, attack, speed, steps } = part
  const defences = ownDefenceWords(whole, part)
  return {
    id,
    kind,
    name,
    kindName,
    ac,
    hp,
    maxHp,
    threshold,
    sharesHull,
    means: movement?.means ?? null,
    facing: attack?.facing ?? null,
    slowsAt: slowsAt(part, figures),
    ...fullSpeed(part),
    text: [partText(part, handling), ...defences].join(' ').trim(),
    brief: [briefText(part, handling), ...defences].join(' ').trim(),
    prose: proseOf({ ...part, name: kindName, text: asRefitted({ ...part, hp: maxHp }) }, defences),
    why: {
      ac: explained(`AC ${ac}`, steps.ac),
      hp: explained(`${figure(maxHp ?? 0)} HP`, steps.hp),
      text: speed
        ? explained(feet(speed.now), speedSteps(part, figures))
        : explained(attack?.damage ?? '', steps.damage),
    },
  }
}
