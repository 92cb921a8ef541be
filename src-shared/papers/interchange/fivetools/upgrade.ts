import { copper } from '../../../basics/fields'
import { formatMoney } from '../../../basics/money/money'
import { folded } from '../../../basics/text/words'
import { Component } from '../../../records/designs'
import { type ModificationEffect, type Target } from '../../../records/modification-effects'
import { ModificationFields } from '../../../records/modifications'
import type { ModificationRow } from '../../../rulebooks/modifications'
import { BOOK_RULES } from '../../../rulebooks/rules'
import { effectsWords, hasNoEffectYet } from '../../../ships/modifications/effect-words'
import type { ArrivingModification } from '../arrivals'
import { isBlank, isLoose, itemsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { readAttack, readStationCrew } from '../prose/attack'
import { readEffects } from '../prose/effects'
import { readPrice } from '../prose/measures'
import { linesOf, statedFigure } from '../prose/statements'
import { flagUnreadUpgrade } from '../unread'
import { entryName, entryText } from './entries'
import { figureIn, fittingOf } from './parts'

const PARTS_BY_TYPE = new Map<unknown, Target>([
  ['SHP:H', 'hull'],
  ['IWM:A', 'hull'],
  ['SHP:W', 'weapon'],
])

function priceOf({ cost }: Loose, text: string, notes: Notes): number {
  const stated = statedFigure(linesOf([{ name: '', text }]), 'price')?.figure
  const given = isBlank(cost) ? stated : figureIn(cost)
  if (isBlank(given)) notes.add('missing', 'Price', 'Not given, so it is free until you set one')
  return notes.optional('Price', copper, given, readPrice, formatMoney) ?? 0
}

/** A war machine's weapon upgrade holds the station that it adds. */
function stationIn({ entries }: Loose, notes: Notes): ModificationEffect[] {
  const station = itemsOf(entries).find(
    (entry) =>
      isLoose(entry) && readStationCrew(entryName(entry)) !== null && readAttack(entryText(entry)).damage !== null,
  )
  if (!isLoose(station)) return []
  const { crew: _crew, count: _count, ...part } = fittingOf(station, 'actionStation', notes)
  return [{ kind: 'component', component: Component.omit({ id: true }).parse(part) }]
}

/** A built-in modification that has a fitting time is a ship upgrade. Its name may end in its book's. */
function knownUpgrade(name: string): ModificationRow | undefined {
  const bare = (words: string): string => folded(words.replace(/ \(.*\)$/, '').replaceAll('’', "'"))
  return Object.values(BOOK_RULES.modifications).find((row) => row.fittingTime && bare(row.name) === bare(name))
}

/** An upgrade that we know gets our effects. Any other keeps its text as a trait, and what that states outright applies. */
export function readUpgrade(upgrade: Loose, notes: Notes): ArrivingModification {
  const name = notes.name('Name', entryText(upgrade.name), 'Unnamed upgrade')
  const text = notes.text('Text', entryText(upgrade.entries))
  const station = stationIn(upgrade, notes)
  const stated = station.length > 0 ? [] : readEffects(text, PARTS_BY_TYPE.get(itemsOf(upgrade.upgradeType)[0]) ?? null)
  // Homebrew can use a known name for something else, and then its own numbers count.
  const isHomebrew = !isBlank(upgrade.source) && upgrade.source !== 'GoS' && station.length + stated.length > 0
  const known = isHomebrew ? undefined : knownUpgrade(name)
  if (known) {
    const { effects, limit, slot, sharesSlot, fittingTime } = known
    notes.add('read', 'Effect', effectsWords(effects))
    const price = isBlank(upgrade.cost) ? known.price : priceOf(upgrade, text, notes)
    return ModificationFields.parse({ name, text, price, effects, limit, slot, sharesSlot, fittingTime })
  }
  for (const { effect, sentence } of stated) notes.add('read', 'Effect', effectsWords([effect]), sentence)
  const modification = ModificationFields.parse({
    name,
    text,
    price: priceOf(upgrade, text, notes),
    effects: [...station, ...stated.map(({ effect }) => effect), { kind: 'trait', name, text }],
  })
  if (hasNoEffectYet(modification))
    notes.add(
      'missing',
      'Effect',
      'It has no effect yet. Its text prints as a trait, and you can edit it to add effects',
    )
  flagUnreadUpgrade(modification, notes)
  return modification
}
