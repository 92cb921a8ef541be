import { printedAverage } from '../../basics/dice/dice'
import { figure, readFigure, signed } from '../../basics/text/words'
import type { Attack, Component, Movement } from '../../records/designs'
import type { Part } from './parts'
import { afterDamage } from './speed'

function rollPattern(dice: string): string {
  const formula = dice.replace(/^1d/, '1?d').replace(/[-+]/g, (sign) => (sign === '+' ? ' ?\\+ ?' : ' ?[-−–] ?'))
  return dice.includes('d')
    ? String.raw`\b\d{1,9} ?\(${formula}\)|\b${formula}\b(?! ?[-−–+] ?\d)`
    : String.raw`(?<=hit: )${formula}\b`
}

/** An attack's roll where it is followed by its type of damage. */
export function typedRoll({ damage, damageType }: Attack): RegExp {
  return new RegExp(String.raw`(?:${rollPattern(damage!)})(?=\)? (?:\w{1,12} )?${damageType ?? 'damage'})`, 'gi')
}

/** The roll that is followed by its type of damage, or else the first: a misfire may well use the same dice. */
function withDice(text: string, was: Attack, now: string): string {
  const typed = typedRoll(was)
  return text.replace(typed.test(text) ? typed : new RegExp(rollPattern(was.damage!), 'i'), (old) =>
    old.includes('(') ? `${printedAverage(now)} (${now})` : now,
  )
}

/** Not a difference, such as "+10 ft. with the wind", a loss of speed or a reach. */
const SPEED =
  /(?<![-−–+\d,.]|\b(?:within|by|loses) )\d[\d,]{0,11}(?= ?(?:ft|feet)\b(?!\.? (?:of )?(?:speed )?(?:per|for e|faster|slower|\w{2,5} bloodied)))/gi

const WHEN_BLOODIED = /\b\d{1,9}(?= ?(?:ft\.?|feet) (?:if|when|while) bloodied)/gi

const CREW_NEEDED = /(?<=at least )\d{1,9}(?= (?:crew|rowers))/gi

function speedsOf({ speed, intoWind, withWind, rowers }: Movement): (number | null)[] {
  return [speed, intoWind, withWind, ...rowers.map((tier) => tier.speed)]
}

function bloodiedSpeed({ movement, hp }: Pick<Component, 'movement' | 'hp'>): number | null {
  return movement?.speed && hp ? Math.floor(afterDamage(movement.speed, movement, Math.ceil(hp / 2), hp)) : null
}

/** A part's own wording, with each figure that her modifications have changed brought up to date. */
export function asRefitted(part: Pick<Part, 'designed' | 'ac' | 'hp' | 'movement' | 'attack'>): string {
  const { designed } = part
  let { text } = designed
  if (text === '') return text
  const swap = (figures: RegExp, was: (number | null)[], now: (number | null)[]): void => {
    text = text.replace(figures, (digits) => {
      const place = was.indexOf(readFigure(digits) ?? NaN)
      return now[place] == null || was[place] === now[place] ? digits : figure(now[place])
    })
  }
  swap(/(?<=^(?:AC|Armou?r Class):? )\d{1,3}\b/gim, [designed.ac], [part.ac])
  if (!designed.sharesHull) swap(/(?<=(?:^|\. )(?:HP|Hit Points):? )\d(?:,?\d){0,9}/gim, [designed.hp], [part.hp])
  if (designed.movement) {
    swap(SPEED, speedsOf(designed.movement), speedsOf(part.movement!))
    swap(CREW_NEEDED, [designed.movement.rowers[0]?.rowers ?? null], [part.movement!.rowers[0]?.rowers ?? null])
    swap(WHEN_BLOODIED, [bloodiedSpeed(designed)], [bloodiedSpeed(part)])
  }
  const [was, now] = [designed.attack?.toHit, part.attack?.toHit]
  if (was != null && now != null && was !== now)
    text = text.replace(new RegExp(`${was < 0 ? '[-−–]' : '\\+'}${Math.abs(was)}(?= to hit)`, 'i'), signed(now))
  const damage = part.attack?.damage
  return damage && damage !== designed.attack!.damage ? withDice(text, designed.attack!, damage) : text
}
