import { capitalised } from '../../../basics/text/words'
import { plainHtml } from '../html'
import { oneLine } from '../loose'

const INNERMOST = /\{@(\w{1,30})(?: ([^{}]*))?\}/g
/** Without a tag or a character reference, a "<" or an "&" is only itself. */
const HAS_HTML = /<[^<>]*>|&#?\w{1,30};/
const DEEPEST = 10

const ATTACK_WORDS: Record<string, string> = {
  m: 'Melee',
  r: 'Ranged',
  g: 'Magical',
  a: 'Area',
  w: 'Weapon',
  s: 'Spell',
  p: 'Power',
}
const ABILITY_NAMES = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma']

/** "mw,rw" reads "Melee or Ranged Weapon". */
function attackKind(codes: string): string {
  const kinds = codes
    .split(',', 4)
    .map((code) => [...code.trim().slice(0, 3)].flatMap((letter) => ATTACK_WORDS[letter] ?? []))
  const last = kinds.at(-1)!
  return kinds.map((words) => words.filter((word) => words === last || !last.includes(word)).join(' ')).join(' or ')
}

type Reading = (parts: string[]) => string

const first: Reading = ([text = '']) => text
const shownAt =
  (place: number): Reading =>
  (parts) =>
    parts[place] || first(parts)
const bonus: Reading = ([value = '', shown]) => shown || (/^\d/.test(value) ? `+${value}` : value)

function each(tags: string, reading: Reading): [string, Reading][] {
  return tags.split(' ').map((tag) => [tag, reading])
}

/** Any other tag is a link, `name|source|shown`. */
const READINGS = new Map<string, Reading>([
  ['atk', (parts) => `${attackKind(first(parts))} Attack:`],
  ['atkr', (parts) => `${attackKind(first(parts))} Attack Roll:`],
  ['h', () => 'Hit: '],
  ['m', () => 'Miss: '],
  ['hom', () => 'Hit or Miss: '],
  ['dc', ([value, shown]) => `DC ${shown || value}`],
  ['chance', ([value, shown]) => shown || `${value} percent`],
  ['hitYourSpellAttack', ([shown]) => shown || 'your spell attack modifier'],
  ['dcYourSpellSave', ([shown]) => shown || 'your spell save DC'],
  [
    'actSave',
    ([ability = '']) =>
      `${ABILITY_NAMES.find((name) => name.startsWith(capitalised(ability))) ?? ability} Saving Throw:`,
  ],
  ['actSaveFail', () => 'Failure:'],
  ['actSaveSuccess', () => 'Success:'],
  ['actSaveSuccessOrFail', () => 'Failure or Success:'],
  ['actTrigger', () => 'Trigger:'],
  ['actResponse', () => 'Response:'],
  [
    'recharge',
    ([least, flags]) => {
      const words = `Recharge ${least && least !== '6' ? `${least}–6` : '6'}`
      return flags?.includes('m') ? words : `(${words})`
    },
  ],
  ...each('hit d20 initiative', bonus),
  ...each('damage dice autodice', shownAt(1)),
  ...each('scaledice scaledamage', shownAt(2)),
  ...each('deity card', shownAt(3)),
  ...each('quickref', shownAt(4)),
  ...each(
    'book adventure filter link 5etools 5etoolsImg loader footnote homebrew area color highlight help tip font style',
    first,
  ),
])

/** One line of 5etools text with its tags and any HTML resolved. Addresses in links are dropped. */
export function plainText(tagged: string): string {
  let text = tagged
  for (let depth = 0; depth < DEEPEST && text.includes('{@'); depth++) {
    text = text.replace(INNERMOST, (_, tag: string, body = '') => (READINGS.get(tag) ?? shownAt(2))(body.split('|')))
  }
  return oneLine(HAS_HTML.test(text) ? plainHtml(text).text : text)
}
