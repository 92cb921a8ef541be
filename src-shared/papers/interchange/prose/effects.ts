import { ModificationEffect, type Target } from '../../../records/modification-effects'
import { inOurUnits } from '../units'
import { FEET, NUMBER, numberIn, pattern, WHOLE } from './numbers'

/** An effect that holds only sometimes, or falls on someone else, is left to the GM. */
const NOT_PLAIN =
  /\b(?:if|when|whenever|while|until|unless|during|against|once|each|per|can|may|not|action|reaction|minutes?|rounds?(?= [,.]|[,.]| ?$)|turn|creatures?|crew|targets?|attacker|enem(?:y|ies)|allies|you|your|temporary|instead|or)\b/i

const TARGETS: [RegExp, Target][] = [
  [/\bsails?\b/i, 'sails'],
  [/\boars\b/i, 'oars'],
  [/\bengines?\b/i, 'engine'],
  [/\bhelm\b/i, 'helm'],
  [/\bweapons\b/i, 'all-weapons'],
  [/\bweapon\b/i, 'weapon'],
  [/\bhull\b/i, 'hull'],
]

const AC = String.raw`(?:AC|armou?r class)\b`
const HP = String.raw`(?:hit point maximum|maximum hit points|hit points|HP)\b`
const UP = 'increase[sd]?|raise[sd]?|improve[sd]?'
const DOWN = 'decrease[sd]?|reduce[sd]?|lower(?:s|ed)?'

/** How much a figure moves: "its speed increases by 10 feet", "reduces her speed by 10 feet", "a +10 ft. bonus to speed". */
function shiftOf(
  figure: string,
  unit = String.raw`(?! ?%| percent|d\d)`,
  amount = WHOLE,
): (text: string) => number | null {
  const by = (verb: string): string =>
    String.raw`\b${figure} (?:is |are )?(?:${verb}) by ${amount}${unit}|\b(?:${verb}) [^.,\d]{0,30}?\b${figure} by ${amount}${unit}`
  const to = (sign: string, noun: string): string =>
    String.raw`${sign}${amount}${unit} (?:${noun} )?(?:to )?(?:(?:its|their|her|the) )?(?:[\w'’]{1,12}['’]s? )?${figure}`
  const up = pattern(`${by(UP)}|${to(String.raw`\+`, 'bonus')}`)
  const down = pattern(`${by(DOWN)}|${to(String.raw`(?<!\w)[-−–]`, 'penalty')}`)
  return (text) => numberIn(text, up) ?? (down.test(text) ? -numberIn(text, down)! : null)
}

const SHIFTS = {
  ac: shiftOf(AC),
  hp: shiftOf(HP),
  hpPercent: shiftOf(HP, '(?: ?%| percent)'),
  speed: shiftOf('speed', FEET),
  pace: shiftOf('(?:travel )?pace', ' ?(?:mph|miles? (?:per|an) hour)', NUMBER),
  cargo: shiftOf('cargo(?: capacity| hold)?', ' tons?', NUMBER),
  toHit: shiftOf('attack (?:rolls|and damage rolls)'),
  damage: shiftOf('(?:attack (?:rolls )?and )?damage rolls'),
}

const DOUBLES_HP = pattern(String.raw`\bdoubles [^.,\d]{0,30}?${HP}|${HP} (?:is|are) doubled`)

function effectsIn(sentence: string, usual: Target | null): object[] {
  const named = TARGETS.flatMap(([wording, target]) => (wording.test(sentence) ? [target] : []))
  const target = named.length > 1 ? null : (named[0] ?? usual)
  const drive = target === 'sails' || target === 'oars' || target === 'engine' ? target : null
  const arms = target === 'weapon' || target === 'all-weapons' ? target : null
  const percent = DOUBLES_HP.test(sentence) ? 100 : SHIFTS.hpPercent(sentence)
  return [
    { kind: 'ac', target, amount: SHIFTS.ac(sentence) },
    { kind: 'hp', target, ...(percent === null ? { amount: SHIFTS.hp(sentence) } : { percent }) },
    { kind: 'speed', target: drive, feet: SHIFTS.speed(sentence) },
    { kind: 'pace', mph: SHIFTS.pace(sentence) },
    { kind: 'cargo', tons: SHIFTS.cargo(sentence) },
    { kind: 'to-hit', target: arms, amount: SHIFTS.toHit(sentence) },
    { kind: 'damage', target: arms, bonus: SHIFTS.damage(sentence) },
  ]
}

/** The effects that an upgrade states outright, each with its sentence. `usual` is the part that it is an upgrade of. */
export function readEffects(text: string, usual: Target | null): { effect: ModificationEffect; sentence: string }[] {
  const found = new Map<string, { effect: ModificationEffect; sentence: string }>()
  for (const sentence of text.split(/\n|(?<=[.!?]) (?=[A-Z])/)) {
    if (!/\d|doubl/i.test(sentence) || NOT_PLAIN.test(sentence.replace(/\bper hour/gi, ''))) continue
    for (const fields of effectsIn(inOurUnits(sentence), usual)) {
      const effect = Object.values(fields).includes(null) ? undefined : ModificationEffect.safeParse(fields).data
      // A figure that is told twice, as in a summary, moves once.
      const key = effect && `${effect.kind} ${'target' in effect ? effect.target : ''}`
      if (effect && !found.has(key!)) found.set(key!, { effect, sentence })
    }
  }
  return [...found.values()]
}
