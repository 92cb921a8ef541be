import { cached } from '../basics/cache'
import type { Faults } from '../basics/invariants'
import { folded, quoted } from '../basics/text/words'
import { PACK_KINDS, type Pack } from '../records/packs'
import type { State } from '../records/state'
import { BOOKS } from './books'
import { allSettings } from './house-rules/settings'
import { BOOK_RULES } from './rules'

function* faultsIn(pack: Pack): Faults {
  if (Object.hasOwn(BOOKS, pack.id)) yield ['id', `cannot be ${quoted(pack.id)}, which is a built-in rulebook`]
  for (const [path, value] of Object.entries(pack.numbers)) {
    const setting = allSettings().find((one) => one.path === path)
    if (!setting) yield [`numbers.${path}`, 'is not a rule']
    else if (!setting.values.safeParse(value).success) yield [`numbers.${path}`, `cannot be ${JSON.stringify(value)}`]
  }
  for (const [key, { shot, minimumRange = 0, range, longRange }] of Object.entries(pack.weapons)) {
    if (shot && !Object.hasOwn(pack.items, shot.ball) && !Object.hasOwn(BOOK_RULES.items, shot.ball))
      yield [`weapons.${key}.shot.ball`, `names ${quoted(shot.ball)}, but there is no such item`]
    if (minimumRange > range || range > longRange)
      yield [`weapons.${key}.range`, 'must be between its minimum range and its long range']
  }
  for (const [key, { price, highestPrice }] of Object.entries(pack.modifications))
    if (highestPrice !== null && highestPrice < price)
      yield [`modifications.${key}.highestPrice`, 'cannot be less than its price']
  for (const [key, { limits }] of Object.entries(pack.hazards)) {
    const given = [limits.partial, limits.unharmed, limits.great].filter((limit) => limit !== null)
    if (given.some((limit, place) => limit < (given[place - 1] ?? 0)))
      yield [`hazards.${key}.limits`, 'cannot give a better result for a lower total']
  }
}

function* repeatedNames(pack: Pack): Faults {
  for (const kind of PACK_KINDS) {
    const names = new Set<string>()
    for (const [key, { name }] of Object.entries<{ name: string }>(pack[kind])) {
      if (names.has(folded(name))) yield [`${kind}.${key}.name`, `is ${quoted(name)}, and so is another`]
      names.add(folded(name))
    }
  }
}

/** What is wrong with a pack whose shape is right, by field. */
export function* packFaults(pack: Pack): Faults {
  yield* faultsIn(pack)
  yield* repeatedNames(pack)
}

/** Every change is checked, so a pack is read only once. */
const keptFaults = cached((pack: Pack) => [...faultsIn(pack)])

export function* keptPackFaults({ ruleChoices: { packs } }: State): Faults {
  for (const [place, pack] of packs.entries()) {
    const where = `state.ruleChoices.packs.${place}`
    if (packs.findIndex(({ id }) => id === pack.id) !== place) yield [`${where}.id`, "is another pack's too"]
    for (const [field, fault] of keptFaults(pack)) yield [`${where}.${field}`, fault]
  }
}
