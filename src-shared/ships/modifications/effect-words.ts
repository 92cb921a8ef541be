import { feet, tons, weight } from '../../basics/text/measures'
import { capitalised, counted, listed, signed, spelledOut } from '../../basics/text/words'
import type { ModificationEffect, Target } from '../../records/modifications'

function partWords(target: Target): string {
  return target === 'weapon' ? 'one chosen weapon' : spelledOut(target)
}

function unlessZero(value: number, words: string): string[] {
  return value === 0 ? [] : [words]
}

function effectWords(effect: ModificationEffect): string {
  switch (effect.kind) {
    case 'ac':
      return `${partWords(effect.target)} AC ${signed(effect.amount)}`
    case 'hp': {
      const gains = [
        ...unlessZero(effect.percent, `${signed(effect.percent)}%`),
        ...unlessZero(effect.amount, signed(effect.amount)),
      ]
      return `${partWords(effect.target)} HP ${listed(gains) || 'unchanged'}`
    }
    case 'speed':
      return `${partWords(effect.target)} ${effect.feet < 0 ? 'slower' : 'faster'} by ${feet(Math.abs(effect.feet))}`
    case 'pace':
      return `pace ${signed(effect.mph)} mph`
    case 'cargo':
      return `${tons(Math.abs(effect.tons))} ${effect.tons < 0 ? 'less' : 'more'} cargo`
    case 'weight':
      return `weighs ${weight(effect.lb)}`
    case 'damage': {
      const dice = `${signed(effect.dice)} ${Math.abs(effect.dice) === 1 ? 'die' : 'dice'}`
      const gains = [...unlessZero(effect.dice, dice), ...unlessZero(effect.bonus, signed(effect.bonus))]
      return `${listed(gains) || 'no more'} damage for ${partWords(effect.target)}`
    }
    case 'handling':
      return listed([
        ...unlessZero(effect.turns, `${counted(effect.turns, 'extra 90° turn')} a round`),
        ...(effect.halvesSpeed ? ['may halve her speed in one round'] : []),
      ])
    case 'component':
      return `adds ${effect.component.sharesHull ? 'a hull section' : 'a component'}: ${effect.component.name}`
    case 'trait':
      return `gains the trait ${effect.name}`
  }
}

export function effectsWords(effects: readonly ModificationEffect[]): string {
  return capitalised(effects.map(effectWords).filter(Boolean).join('; '))
}
