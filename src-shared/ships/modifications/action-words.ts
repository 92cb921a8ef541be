import { printedAverage } from '../../basics/dice/dice'
import { feet } from '../../basics/text/measures'
import { counted, ended, figure, listed } from '../../basics/text/words'
import type { EffectOf } from '../../records/modification-effects'
import { ABILITY_NAMES } from '../ship/abilities'
import { roundsWords } from './durations'

type Action = EffectOf<'action'>

/** "1d4 hours", "1 minute" */
export function timeWords({ dice, unit }: { dice: string; unit: string }): string {
  return dice.includes('d') ? `${dice} ${unit}s` : counted(Number(dice), unit)
}

function whom({ area, feet: far }: Action): string {
  const within = far === null ? '' : ` within ${feet(far)}`
  if (area === 'cone') return `Each target in a ${far === null ? '' : `${feet(far)} `}cone`
  return area === 'around' ? `Each foe${within}` : `One target${within}`
}

function harmWords(action: Action): string {
  const { area, save, damage, pushFeet, frightenedRounds } = action
  if (area === 'none') return ''
  const results = listed([
    ...(damage ? [`takes ${figure(printedAverage(damage.dice))} (${damage.dice}) ${damage.damageType} damage`] : []),
    ...(pushFeet ? [`is pushed ${feet(pushFeet)}`] : []),
    ...(frightenedRounds ? [`is frightened for ${roundsWords(frightenedRounds)}`] : []),
  ])
  if (!save) return results && ended(`${whom(action)} ${results}`)
  const saves = `${whom(action)} makes a DC ${save.dc} ${ABILITY_NAMES[save.ability]} save.`
  const half = damage && save.halves ? ' On a success it takes half the damage.' : ''
  return results ? `${saves} ${ended(`On a failure it ${results}`)}${half}` : saves
}

/** All that an action does, as a stat block says it. */
export function actionWords(action: Action): string {
  const { text, extraActionRounds, recharge } = action
  return [
    text.trim() && ended(text.trim()),
    harmWords(action),
    extraActionRounds && `For ${roundsWords(extraActionRounds)} she has one more action each turn, if she has any.`,
    recharge && `It recharges after ${timeWords(recharge)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
