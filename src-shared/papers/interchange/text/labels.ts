// The labels of a stat block. What follows each is read by the prose readers.

const LABELS = {
  capacity: 'creature capacity',
  cargo: String.raw`cargo(?: capacity| hold| \(tons\))?`,
  hold: 'hold',
  fullPace: 'full pace',
  pace: '(?:travel )?pace',
  ac: 'armou?r class|ac',
  hp: '(?:hit|hull) points|(?:max )?hp',
  threshold: '(?:damage )?threshold|dt',
  fullSpeed: 'full speed',
  speed: String.raw`speed|locomotion`,
  crew: String.raw`(?:minimum )?crew(?: \(min ?/ ?max\))?`,
  passengers: 'passengers',
  sides: 'keel ?/ ?beam|dimensions',
  price: 'cost|price',
  count: 'count|quantity',
  quality: '(?:crew )?quality',
  morale: 'morale',
  initiative: 'initiative',
  challenge: 'challenge|cr',
  conditionImmunities: 'condition immunit(?:y|ies)',
  immunities: '(?:damage )?immunit(?:y|ies)|immune(?! to)',
  resistances: '(?:damage )?resistances?|resists',
  vulnerabilities: '(?:damage )?vulnerabilit(?:y|ies)|vulnerable(?! to)',
  size: 'size',
  source: 'source(?=:)',
}

export type StatKey = keyof typeof LABELS

export interface Stat {
  key: StatKey
  value: string
  /** The "water" of "Speed (water)". */
  mode: string
}

export const WORDY_KEYS: StatKey[] = [
  'conditionImmunities',
  'immunities',
  'resistances',
  'vulnerabilities',
  'size',
  'source',
]

/** Only a whole vehicle has these. */
export const VEHICLE_KEYS: StatKey[] = ['capacity', 'cargo', 'hold', 'pace', 'passengers', 'sides']

const KEYS = Object.keys(LABELS) as StatKey[]
const LABEL = new RegExp(
  String.raw`^(?:${KEYS.map((key) => `(${LABELS[key]})`).join('|')})(?![\p{L}'’])(?: ?\(([a-z ,/]{2,30})\))?( ?[:=]|\.| [-–—](?= [\d\p{L}]))? ?`,
  'iu',
)
const FIGURE = /^(?:[+-]?[\d¼½¾]|\.\d|[-–—?](?: |$)|none\b|the hull's|as hull)/i
const SPEED = /^(?:[a-z ]{1,30}, speed|walk|fly|swim|climb|burrow|sails?|oars)\w{0,4}:? \d/i
const NAMED_HP = /^.{1,200}? \d[\d, –]{0,200}: \d/

/** The label that is all of a text, as in a table's cell. */
export function bareLabel(text: string): StatKey | undefined {
  const found = LABEL.exec(text)
  return found?.[0] === text ? KEYS.find((_, place) => found[place + 1]) : undefined
}

/** A sentence may open with the word of a label, so a figure must follow, unless the label is marked as one. */
export function statIn(text: string, isMarked = false): Stat | undefined {
  if (/^\(damage threshold \d+\)$/i.test(text)) return statIn(text.slice(1, -1))
  const found = LABEL.exec(text)
  if (!found) return undefined
  const key = KEYS.find((_, place) => found[place + 1])!
  const [mode = '', mark] = found.slice(KEYS.length + 1)
  const value = text.slice(found[0].length)
  const isWorded = WORDY_KEYS.includes(key) && (key !== 'size' || value.length < 30) && /^\p{Lu}|^\S+:/u.test(text)
  const isStat =
    FIGURE.test(value) ||
    isWorded ||
    (key === 'speed' && SPEED.test(value)) ||
    (key === 'hp' && NAMED_HP.test(value)) ||
    (mark !== '.' && (isMarked || (mark !== undefined && /^\p{Lu}/u.test(text))))
  return isStat && value !== '' ? { key, value, mode } : undefined
}

const SIZE = '(?:Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)'
const VESSEL = '(?:vehicle|ship|vessel|boat|airship|spelljammer)'
const CREATURE =
  '(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|swarm|undead|object)'
const ENDED = String.raw`(?=$|[,;]| ?\(| ·| [-–—] | of tiny|\.$)`

/** "Gargantuan vehicle (100 ft. by 20 ft.)", which ours opens with the name of her design. */
const OF_A_VEHICLE = new RegExp(
  String.raw`^(?:.{1,200}? · )?(?:${SIZE} (?:[a-z]{3,12} ){0,2}${VESSEL}${ENDED}|${SIZE} object ?\(${VESSEL}|(?:vehicle|spelljammer)(?:$|, (?:draws )?\d| \(\d| ·))`,
  'i',
)
const OF_A_CREATURE = new RegExp(`^${SIZE}(?: or ${SIZE})? ${CREATURE}${ENDED}`, 'i')

/** What the line under a stat block's name says that it is. */
export function kindLineOf(text: string): 'vehicle' | 'creature' | undefined {
  if (text.length > 600) return undefined
  return OF_A_VEHICLE.test(text) ? 'vehicle' : OF_A_CREATURE.test(text) ? 'creature' : undefined
}

/** Where such a line begins inside a longer one. */
export const KIND_LINE_AHEAD = String.raw`${SIZE} (?:(?:[Vv]ehicle|object) \(|object Armor)`

export const PART_PREFIX =
  /^(hull(?: section)?|control and movement|movement and control|controls?|movement|weapons?|component|station) ?(?::| [-–—]) ?/i

const PART_WORDS =
  /\b(?:hull|helm|wheel|rudder|tiller|sails?|rigging|masts?|oars|engines?|ram|ballista[es]?|mangonels?|catapults?|trebuchets?|cannons?|guns?|harpoons?|figurehead)\b/i

export const ACTIONS = /^(?:(?:bonus |legendary |ship )?actions?|reactions?|actions and traits)$/i
export const GROUPS = /^(?:traits|features|weapons|attacks|armaments?|components|action stations|movement|controls?)$/i
export const NOTES = /^notes$/i
export const SECRET = /^(?:secrets?|[gd]m(?:['’]s)? (?:only|notes?|secrets?))$/i
/** Headings that stand between a ship's name and her stats. */
export const NO_NAME = /^(?:(?:ship |vehicle |basic )?(?:stats|statistics)|stat ?blocks?|abilit(?:y scores|ies))$/i

export function isPartName(heading: string): boolean {
  return PART_PREFIX.test(heading) || PART_WORDS.test(heading)
}

/** A heading that is known by its words alone, with no markup. */
export function isKnownHeading(text: string): boolean {
  if (text.length > 220 || !/^\p{Lu}/u.test(text)) return false
  const prefix = PART_PREFIX.exec(text)?.[0]
  if (prefix) return /^[\p{Lu}\d]/u.test(text.slice(prefix.length)) && !/[.,;]$|^\S+ \d+ ?(?:ft|feet)/.test(text)
  return [ACTIONS, GROUPS, NOTES, SECRET, /^hull$/i].some((words) => words.test(text.replace(/:$/, '')))
}
