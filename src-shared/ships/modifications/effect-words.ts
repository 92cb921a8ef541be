import { feet, tons, weight } from '../../basics/text/measures'
import { capitalised, counted, ended, figure, listed, signed, spelledOut } from '../../basics/text/words'
import type { EffectOf, ModificationEffect, Target } from '../../records/modification-effects'
import type { Modification } from '../../records/modifications'
import { ABILITY_NAMES } from '../ship/abilities'
import { actionWords } from './action-words'

export function targetWords(target: Target): string {
  if (target === 'all') return 'every component'
  return target === 'weapon' ? 'one chosen weapon' : spelledOut(target)
}

function unlessZero(value: number, words: string): string[] {
  return value === 0 ? [] : [words]
}

/** What a hit does besides its damage. */
export function hitWords(effect: EffectOf<'slow' | 'hold'>): string {
  return effect.kind === 'slow'
    ? `a hit on a hull takes ${effect.dice} ft. off that ship's speed until the attacker's next turn`
    : `a ship that is hit makes a DC ${effect.dc} Strength save, or cannot move away until it uses an action and passes a DC ${effect.dc} Strength check`
}

function effectWords(effect: ModificationEffect): string {
  switch (effect.kind) {
    case 'ac':
      return `${targetWords(effect.target)} AC ${signed(effect.amount)}`
    case 'hp': {
      const gains = [
        ...unlessZero(effect.percent, `${signed(effect.percent)}%`),
        ...unlessZero(effect.amount, signed(effect.amount)),
      ]
      return `${targetWords(effect.target)} HP ${listed(gains) || 'unchanged'}`
    }
    case 'defence':
      return `${targetWords(effect.target)} ${effect.defence} to ${listed([effect.damageType, ...effect.alternatives], 'or')} damage`
    case 'save':
      return `${signed(effect.amount)} to ${ABILITY_NAMES[effect.ability]} checks and saves`
    case 'regain':
      return `${targetWords(effect.target)} regains ${figure(effect.hp)} HP each ${effect.every} while above 0 HP`
    case 'shield':
      return 'ranged attacks from outside the ship have disadvantage against her and those aboard'
    case 'speed':
      return `${targetWords(effect.target)} ${effect.feet < 0 ? 'slower' : 'faster'} by ${feet(Math.abs(effect.feet))}`
    case 'fixed-speed':
      return `${targetWords(effect.target)} speed ${feet(effect.feet)} in any wind`
    case 'pace':
      return `pace ${signed(effect.mph)} mph`
    case 'crew':
      return `${figure(effect.needs)} crew can work ${/^all|weapon/.test(effect.target) ? '' : 'the '}${targetWords(effect.target)}`
    case 'cargo':
      return `${tons(Math.abs(effect.tons))} ${effect.tons < 0 ? 'less' : 'more'} cargo`
    case 'weight':
      return `weighs ${weight(effect.lb)}`
    case 'to-hit':
      return `${signed(effect.amount)} to hit for ${targetWords(effect.target)}`
    case 'damage': {
      const dice = `${signed(effect.dice)} ${Math.abs(effect.dice) === 1 ? 'die' : 'dice'}`
      const gains = [...unlessZero(effect.dice, dice), ...unlessZero(effect.bonus, signed(effect.bonus))]
      return `${listed(gains) || 'no more'} damage for ${targetWords(effect.target)}`
    }
    case 'extra-damage':
      return `+${effect.dice} ${effect.damageType} damage for ${targetWords(effect.target)}`
    case 'slow':
    case 'hold':
      return hitWords(effect)
    case 'sweep':
      return `each foe in the water within ${feet(effect.feet)} of her path takes ${effect.dice} ${effect.damageType} damage, or half with a DC ${effect.dc} Dexterity save`
    case 'handling':
      return listed([
        ...unlessZero(effect.turns, `${counted(effect.turns, 'extra 90° turn')} a round`),
        ...(effect.halvesSpeed ? ['may halve her speed in one round'] : []),
      ])
    case 'extra-actions':
      return `${counted(effect.amount, 'more action')} each turn, if she has any`
    case 'action':
      return `action: ${(actionWords(effect) || effect.name).replace(/\.$/, '')}`
    case 'component':
      return `adds ${effect.component.sharesHull ? 'a hull section' : 'a component'}: ${effect.component.name}`
    case 'trait':
      return `gains the trait ${effect.name}`
  }
}

export function effectsWords(effects: readonly ModificationEffect[]): string {
  return capitalised(effects.map(effectWords).filter(Boolean).join('; '))
}

/** An imported upgrade that we do not know has only its own text, as a trait. */
export function hasNoEffectYet({ text, effects }: Pick<Modification, 'text' | 'effects'>): boolean {
  return effects.length > 0 && effects.every((effect) => effect.kind === 'trait' && effect.text === text)
}

/** A few words for a list. A trait that has the modification's own name gives its text, as its name would say nothing. */
export function summaryWords(modification: Pick<Modification, 'name' | 'text' | 'effects'>): string {
  const { name, text, effects } = modification
  if (hasNoEffectYet(modification)) return 'It has no effect yet. Its text prints as a trait. Edit it to add effects.'
  const namesake = effects.find((effect) => effect.kind === 'trait' && effect.name === name && effect.text !== text)
  const words = effectsWords(effects.filter((effect) => effect !== namesake))
  if (namesake?.kind === 'trait') return `${ended(words)} ${namesake.text}`.trim()
  return (effects.some(({ kind }) => kind === 'action') ? ended(words) : words) || text
}
