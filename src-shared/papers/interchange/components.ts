import { LIMITS } from '../../basics/limits'
import { feet } from '../../basics/text/measures'
import { counted, figure, signed } from '../../basics/text/words'
import { Attack, Component, Movement } from '../../records/designs'
import { BOOK_RULES } from '../../rulebooks/rules'
import { NO_DEFENCES, ownDefenceWords } from '../../ships/designs/defences'
import { isBlank } from './loose'
import type { Notes } from './notes'
import { readAttack } from './prose/attack'
import { readDefences } from './prose/defences'
import { leadingNumber } from './prose/numbers'
import { readSpeed, readSpeedLoss } from './prose/speed'
import { inOurUnits } from './units'

/** A component as a file gives it, before it has an id. `count` stands for that many alike. */
export interface FoundPart extends Pick<Component, 'kind' | 'name'>, Partial<Omit<Component, 'id' | 'kind' | 'name'>> {
  count?: number
}

const MEANS_BY_NAME: [RegExp, Movement['means']][] = [
  [/\b(?:oars?|paddles?|sweeps|rowers)\b/i, 'oars'],
  [/sails?\b|rigging|masts?\b/i, 'sails'],
  [/engine|propel|propuls|motor|thruster|turbine|boiler|\bdrive\b/i, 'engine'],
]

function meansOf(name: string): Movement['means'] {
  return /wheel/i.test(name) ? 'other' : (MEANS_BY_NAME.find(([wording]) => wording.test(name))?.[1] ?? 'other')
}

function speedWords({ speed, intoWind, withWind, rowers }: Movement): string {
  return [
    ...(rowers.length > 0
      ? rowers.map((tier) => `${feet(tier.speed)} with ${counted(tier.rowers, 'rower')}`)
      : speed === null
        ? []
        : [feet(speed)]),
    ...(intoWind === null ? [] : [`${figure(intoWind)} into the wind`]),
    ...(withWind === null ? [] : [`${figure(withWind)} with the wind`]),
  ].join(', ')
}

/** Reads the sentence that our own designs have for it. */
export function headwindIn(text: string): Pick<Movement, 'headwindPercent'> {
  const percent = /against a strong wind, she keeps (100|\d{1,2})%/i.exec(text)?.[1]
  return percent === undefined ? {} : { headwindPercent: Number(percent) }
}

/** `speedText` gives its speeds; `lossText` is whatever else is said of it, which may tell how damage slows it. */
export function movementFrom(
  { name, hp }: Pick<FoundPart, 'name' | 'hp'>,
  speedText: string,
  lossText: string,
  notes: Notes,
): Movement {
  const label = `${name} speed`
  const { bloodied, others, rowers, ...speeds } = readSpeed(speedText)
  const means = meansOf(name)
  const movement =
    notes.checked(label, Movement, { ...speeds, means, rowers: means === 'oars' ? rowers : [] }, speedText) ??
    Movement.parse({ means })
  Object.assign(movement, headwindIn(`${speedText} ${lossText}`))
  if (/\bin any wind\b/i.test(speedText)) movement.ignoresWind = true
  const { speed } = movement
  if (speeds.speed === null) notes.missing(label, speedText)
  else if (speed !== null) {
    const rest = others > 0 ? '; its other speeds are kept as text' : ''
    notes.add(rest ? 'odd' : 'read', label, speedWords(movement) + rest, speedText)
  }

  let loss = readSpeedLoss(lossText) ?? readSpeedLoss(speedText)
  const original = readSpeedLoss(lossText) ? lossText : speedText
  if (!loss && speed && bloodied !== null) {
    // Any other speed when Bloodied is one step of loss, taken at half its HP.
    loss =
      bloodied === Math.floor(speed / 2) ? 'halves' : { feet: speed - bloodied, perDamage: Math.ceil((hp ?? 0) / 2) }
  }
  loss &&= notes.checked(`${label} loss`, Movement.shape.loss, loss, original)
  if (loss) {
    const words =
      loss === 'halves' ? 'Halved at half its HP' : `${feet(loss.feet)} per ${figure(loss.perDamage)} damage`
    notes.add('read', `${label} loss`, words, original)
  }
  return { ...movement, loss }
}

/** In fifth edition, each mile an hour is this many feet a round. */
const FEET_PER_MPH = 10

/** For a ship whose source gives a pace and no speed. Without one she could not move in a fight. */
export function speedFromPace(mph: number | null, medium: Movement['medium'], notes: Notes): FoundPart[] {
  const speed = mph ? Movement.shape.speed.safeParse(Math.floor(mph * FEET_PER_MPH)).data : null
  if (!speed) {
    notes.missing('Speed')
    return []
  }
  notes.add('read', 'Speed', `${feet(speed)}: ${feet(FEET_PER_MPH)} for each mph`, `${figure(mph!)} mph`)
  return [{ kind: 'movement', name: 'Movement', movement: Movement.parse({ medium, speed }), text: '' }]
}

/** Her parts, of which one has a speed if her pace can give it. */
export function withSpeed(
  parts: readonly FoundPart[],
  mph: number | null,
  medium: Movement['medium'],
  notes: Notes,
): FoundPart[] {
  if (parts.some(({ movement }) => movement?.speed != null)) return [...parts]
  const drive = parts.find(({ movement }) => movement)
  if (!drive) return [...parts, ...speedFromPace(mph, medium, notes)]
  const speed = mph ? (speedFromPace(mph, medium, notes)[0]?.movement?.speed ?? null) : null
  return parts.map((part) => (part === drive ? { ...part, movement: { ...drive.movement!, speed } } : part))
}

function attackWords({ toHit, range, longRange, minimumRange, damage, damageType, actions }: Attack): string {
  return [
    toHit !== null && `${signed(toHit)} to hit`,
    range !== null && (longRange === null ? feet(range) : `${figure(range)}/${feet(longRange)}`),
    minimumRange !== null && `not within ${figure(minimumRange)}`,
    damage !== null && `${damage} ${damageType ?? 'damage'}`,
    actions !== null && `${counted(actions, 'action')} to fire`,
  ]
    .filter(Boolean)
    .join(', ')
}

const ATTACK_LABELS = {
  toHit: 'bonus to hit',
  range: 'range',
  longRange: 'long range',
  minimumRange: 'minimum range',
  damage: 'damage',
  damageType: 'damage type',
  actions: 'actions',
  crew: 'crew',
} as const

/** One of our own weapons has its name and does its damage. The table then supplies how it is worked. */
function linked(name: string, attack: Attack): Attack {
  const bare = (words: string): string =>
    words.toLowerCase().replace(/\([^()]{0,40}\)|\b(?:cannon|gun)\b|[^a-z\d]/g, '')
  const [weaponId, row] =
    Object.entries(BOOK_RULES.weapons).find(
      ([, known]) => known.damage === attack.damage && bare(known.name) === bare(name),
    ) ?? []
  if (!weaponId || !row) return attack
  return { ...attack, weaponId, actions: attack.actions ?? row.actions, crew: attack.crew ?? row.crew ?? null }
}

/** `fields` are the figures that the file gives apart from its prose, which outrank it. */
export function attackFrom(
  name: string,
  text: string,
  fields: Partial<Record<keyof typeof ATTACK_LABELS, unknown>>,
  notes: Notes,
): Attack {
  const read = readAttack(text)
  const [attack, fromProse] = [Attack.parse({}), Attack.parse({})]
  for (const [key, label] of Object.entries(ATTACK_LABELS) as [keyof typeof ATTACK_LABELS, string][]) {
    const take = (value: unknown, original: unknown): unknown =>
      value == null ? null : notes.checked<unknown>(`${name} ${label}`, Attack.shape[key], value, original)
    const given = take(fields[key], fields[key])
    if (given === null) Object.assign(fromProse, { [key]: take(read[key], text) })
    Object.assign(attack, { [key]: given ?? fromProse[key] })
  }
  if (read.hasOddRange && fields.range == null)
    notes.unusable(`${name} ${attack.range === null ? 'range' : 'long range'}`, text)
  const words = attackWords(fromProse)
  if (read.hasMoreDamage)
    notes.add('odd', `${name} attack`, `${attackWords(attack)}; its extra damage is kept as text`, text)
  else if (words) notes.add('read', `${name} attack`, words, text)
  if ((fields.damage ?? read.damage) === null) notes.missing(`${name} damage`, text)
  else if ((fields.toHit ?? read.toHit) === null && !/saving throw/i.test(text))
    notes.missing(`${name} bonus to hit`, text)
  return linked(name, attack)
}

export function countFrom(name: string, given: unknown, notes: Notes): number {
  if (isBlank(given)) return 1
  const read = typeof given === 'string' ? leadingNumber(given) : given
  if (typeof read === 'number' && Number.isInteger(read) && read >= 1 && read < LIMITS.componentsInDesign) return read
  notes.add('odd', `${name} count`, 'The count could not be read, so 1 was used', given)
  return 1
}

/** Speeds and ranges are kept in our units, so that the wording agrees with the figures and can follow a refit. */
function wordingOf({ name, text = '', movement, attack }: FoundPart, notes: Notes): Partial<Component> {
  const defences = readDefences(text)
  if (defences) notes.add('read', `${name} defences`, ownDefenceWords(NO_DEFENCES, { defences }).join(' '), text)
  return {
    text: (movement ?? attack) ? notes.text(`${name} text`, inOurUnits(text)) : text,
    ...(defences && { defences }),
  }
}

/** One component for each of a kind, each with an id of its own. The hull comes first. */
export function componentsFrom(parts: readonly FoundPart[], notes: Notes): Component[] {
  const components: Component[] = []
  for (const { count: wanted = 1, ...part } of parts) {
    const room = Math.min(wanted, LIMITS.componentsInDesign - components.length)
    if (room < wanted) {
      notes.add(
        'odd',
        part.name,
        `${figure(wanted - room)} left out: a design holds ${LIMITS.componentsInDesign} components`,
      )
    }
    const component = Component.parse({ ...part, ...wordingOf(part, notes), id: part.kind })
    for (let made = 0; made < room; made++) {
      components.push(components.length === 0 ? component : { ...component, id: `part-${components.length}` })
    }
  }
  return components
}
