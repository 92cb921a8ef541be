import { abilityModifier } from '../../basics/dice/abilities'
import { groupedBy } from '../../basics/grouped'
import { COINS } from '../../basics/money/money'
import { LB_PER_TON } from '../../basics/text/measures'
import { ABILITIES, type Attack, type Component, type Design, type Movement } from '../../records/designs'
import type { ModificationEffect } from '../../records/modification-effects'

/** A number or dice formula that a stat holds, and the words beside which it means that stat. */
export type HeldNumber = readonly [value: number | string | null | undefined, beside: RegExp]

const ANYWHERE = /^/
const FEET = /ft\b|feet|foot|['′’]|range|reach|speed|wind|movement/i
const SPEED = /speed|move|wind|fly|swim|walk|climb|burrow/i
const CREW = /crew|rower|oarsm|capacity/i
const HP = /\bhp|(?:hit|hull) point/i
const ABILITY = new RegExp(String.raw`\b(?:${ABILITIES.join('|')})`, 'i')
const SIDE = /dimension|length|long|beam|keel|wide|\bby\b|×|\bx\b/i
/** The second number of "Keel/Beam 250 ft./25 ft." */
const AFTER_LENGTH = /^ ?(?:ft\.?|feet|['′’]) ?\//i

/** A helm allows one turn of this many degrees. */
const TURN = 90
const MOST_STEPS = 10

function attackNumbers(attack: Attack, distance: RegExp): HeldNumber[] {
  return [
    [attack.toHit, /hit|attack|\+ [,;]/i],
    [attack.damage, ANYWHERE],
    // Its actions are the sum of those to load, aim and fire.
    ...Array.from({ length: Math.min(attack.actions ?? 0, MOST_STEPS) }, (_, less): HeldNumber => [
      less + 1,
      /actions? to/i,
    ]),
    [attack.actions, /action/i],
    [attack.crew, CREW],
    ...[attack.range, attack.longRange].map((feet): HeldNumber => [feet, /\//]),
    ...[attack.range, attack.longRange, attack.minimumRange].map((feet): HeldNumber => [feet, distance]),
  ]
}

function movementNumbers({ speed, intoWind, withWind, loss, rowers }: Movement, distance: RegExp): HeldNumber[] {
  const step = loss === 'halves' ? null : loss
  const changes = [intoWind, withWind].map((feet) => feet && speed && Math.abs(feet - speed))
  const halved = loss === 'halves' && speed ? Math.floor(speed / 2) : null
  const distances = [speed, intoWind, withWind, step?.feet, halved, ...changes, ...rowers.map((tier) => tier.speed)]
  return [
    ...distances.map((feet): HeldNumber => [feet, distance]),
    ...rowers.map((tier): HeldNumber => [tier.rowers, CREW]),
    [step?.perDamage, /damage|\bhp|hit point/i],
  ]
}

/** In a component's own text any distance may be its range or speed. Elsewhere the text must say which it is. */
export function numbersOfPart(part: Component, isOwnText: boolean): HeldNumber[] {
  const { kind, ac, hp, threshold, attack, movement } = part
  return [
    [ac, /\bac\b|armou?r/i],
    [hp, HP],
    [threshold, /thresh|\bdt\b/i],
    [kind === 'control' || movement ? TURN : null, /degree|°/i],
    ...(attack ? attackNumbers(attack, isOwnText ? FEET : /range|reach|\//i) : []),
    [movement?.headwindPercent ?? null, /%/],
    ...(movement ? movementNumbers(movement, isOwnText ? FEET : SPEED) : []),
  ]
}

export function numbersOfPrice(price: number | null): HeldNumber[] {
  return Object.values(COINS).map((coin): HeldNumber => [price && price / coin, /cost|price|value|\b[pgesc]p\b/i])
}

/** What an effect adds or takes away. */
export function numbersOfEffect(effect: ModificationEffect): HeldNumber[] {
  const change = /[-+−%]|\bby\b|bonus|penalty/i
  return Object.values(effect).flatMap((value): HeldNumber[] => (typeof value === 'number' ? [[value, change]] : []))
}

/** What the design holds apart from its components' own stats, in each unit that files give it in. */
export function numbersOfDesign(design: Design): HeldNumber[] {
  const { crew, passengers, cargoTons, mph, hoursPerDay, price, components } = design
  const counts = [...groupedBy(components, ({ name }) => name)].flatMap(([name, alike]): HeldNumber[] => {
    const stem = /\p{L}{1,4}/u.exec(name)?.[0] ?? 'count'
    // Components of one name may be listed in several lots.
    const lots = alike.map((_, place): HeldNumber => [place + 1, /\b(?:count|quantity):/i])
    return [[alike.length, new RegExp(stem, 'i')], ...lots]
  })
  const scores = ABILITIES.flatMap((ability) => design.abilities[ability] ?? [])
  return [
    [design.length, SIDE],
    [design.beam, SIDE],
    [design.beam, AFTER_LENGTH],
    [design.draft, /draft|draught/i],
    [crew, CREW],
    ...(design.actionCrew ?? []).flatMap((least, place): HeldNumber[] => [
      [least, /crew|with|action/i],
      [place + 1, /action|with/i],
    ]),
    [passengers, /passenger/i],
    [(crew ?? 0) + (passengers ?? 0), /creature|crew|capacity/i],
    [cargoTons, /cargo|ton/i],
    [cargoTons && cargoTons * LB_PER_TON, /cargo|lb|pound/i],
    [mph, /mph|mile|pace|speed|movement/i],
    [mph && mph * hoursPerDay, /day|pace/i],
    [hoursPerDay, /hour|time/i],
    ...numbersOfPrice(price),
    ...scores.flatMap((score) => [score, abilityModifier(score)].map((value): HeldNumber => [value, ABILITY])),
    ...counts,
  ]
}
