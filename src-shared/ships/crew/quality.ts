import type { Edge } from '../../basics/dice/roll'
import { sum } from '../../basics/money/money'
import { clamp } from '../../basics/numbers'
import { counted, listed, signed } from '../../basics/text/words'
import type { CrewEffect } from '../../records/crew'
import type { Ship } from '../../records/ships'
import { isOn, type Rules } from '../../rulebooks/rules'

export type Score = 'quality' | 'morale'

export interface QualityNow {
  score: number
  /** For any check that uses it. */
  edge: Edge | undefined
}

export function withinRange(value: number, score: Score, rules: Rules): number {
  const { lowest, highest } = rules.crew[score]
  return clamp(value, lowest, highest)
}

/** Her crew's quality with its timed effects: what every rule and every card uses. */
export function qualityNow({ crew }: Pick<Ship, 'crew'>, rules: Rules): QualityNow {
  let score = crew.quality
  let edge: Edge | undefined
  for (const effect of crew.effects) {
    score += effect.quality
    if (effect.disadvantage) edge = 'disadvantage'
  }
  return { score: withinRange(score, 'quality', rules), edge }
}

/** "+4 base, −5 Plague"; empty while no effect moves it. */
export function qualityWhy({ crew }: Pick<Ship, 'crew'>, rules: Rules): string {
  const moving = crew.effects.filter(({ quality }) => quality !== 0)
  if (moving.length === 0) return ''
  const steps = [`${signed(crew.quality)} base`, ...moving.map(({ name, quality }) => `${signed(quality)} ${name}`)]
  const { score } = qualityNow({ crew }, rules)
  const isHeld = score !== crew.quality + sum(moving.map(({ quality }) => quality))
  return [...steps, ...(isHeld ? [`limited to ${signed(score)}`] : [])].join(', ')
}

/** The lasting score behind a quality that was read off her card. One that no card could show is left to be refused. */
export function lastingQuality(ship: Pick<Ship, 'crew'>, shown: number, rules: Rules): number {
  if (shown !== withinRange(shown, 'quality', rules)) return shown
  return withinRange(ship.crew.quality + shown - qualityNow(ship, rules).score, 'quality', rules)
}

/** What morale adds to a roll that commands the crew: nothing while its rulebook is off. */
export function moraleBonus({ crew }: Pick<Ship, 'crew'>, rules: Rules): number {
  return isOn(rules, 'morale') ? crew.morale : 0
}

/** What morale adds to a roll that the crew makes under another book: nothing, unless a house rule says so. */
export function crewMorale(ship: Pick<Ship, 'crew'>, rules: Rules): number {
  return rules.crew.morale.isOnEveryRoll ? moraleBonus(ship, rules) : 0
}

/** What the crew adds to a roll that uses its quality. */
export function crewRoll(ship: Pick<Ship, 'crew'>, rules: Rules): QualityNow {
  const { score, edge } = qualityNow(ship, rules)
  return { score: score + crewMorale(ship, rules), edge }
}

/** Loyalty and passive Perception alike. */
export function passiveScore(ship: Pick<Ship, 'crew'>, rules: Rules): number {
  return rules.crew.passiveBase + qualityNow(ship, rules).score
}

export function passiveWhy(ship: Pick<Ship, 'crew'>, rules: Rules): string {
  return `${rules.crew.passiveBase}, ${signed(qualityNow(ship, rules).score)} crew quality`
}

/** Moves a lasting score, as far as its range allows. Returns how far it moved. */
export function shiftScore({ crew }: Pick<Ship, 'crew'>, score: Score, by: number, rules: Rules): number {
  const before = crew[score]
  if (by !== 0) crew[score] = withinRange(before + by, score, rules)
  return crew[score] - before
}

/** It replaces an effect of the same name, because two plagues do not add up. */
export function addCrewEffect(
  { crew }: Pick<Ship, 'crew'>,
  {
    name,
    lasts,
    quality = 0,
    disadvantage = false,
    isSecret,
  }: Pick<CrewEffect, 'name' | 'lasts'> & Partial<CrewEffect>,
): CrewEffect {
  const effect = { name, quality, disadvantage, lasts, ...(isSecret && { isSecret }) }
  crew.effects = [...crew.effects.filter((other) => other.name !== name), effect]
  return effect
}

/** What her card and the players' digest call it. */
export function toldName({ name, isSecret }: CrewEffect): string {
  return isSecret ? 'Hardship' : name
}

/** "quality −5 for 3 days" */
export function effectWords({ quality, disadvantage, lasts }: CrewEffect): string {
  const does = listed([
    ...(quality !== 0 ? [`quality ${signed(quality)}`] : []),
    ...(disadvantage ? ['disadvantage on checks that use quality'] : []),
  ])
  if (typeof lasts === 'number') return `${does} for ${counted(lasts, 'day')}`
  return `${does} until ${lasts === 'until-port' ? 'she restocks in port' : 'the GM ends it'}`
}
