import { copper } from '../../../basics/fields'
import { formatMoney } from '../../../basics/money/money'
import { Component } from '../../../records/designs'
import { ModificationFields, type ModificationEffect, type Target } from '../../../records/modifications'
import { effectsWords } from '../../../ships/modifications/effect-words'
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

/** An upgrade is prose. All of it is kept as a trait, and what it states outright also changes her figures. */
export function readUpgrade(upgrade: Loose, notes: Notes): ArrivingModification {
  const name = notes.name('Name', entryText(upgrade.name), 'Unnamed upgrade')
  const text = notes.text('Text', entryText(upgrade.entries))
  const station = stationIn(upgrade, notes)
  const stated = station.length > 0 ? [] : readEffects(text, PARTS_BY_TYPE.get(itemsOf(upgrade.upgradeType)[0]) ?? null)
  for (const { effect, sentence } of stated) {
    if (effect.kind === 'damage' && /\battack (?:rolls )?and\b/i.test(sentence))
      notes.add('odd', 'Effect', `${effectsWords([effect])}; its bonus to hit is kept as text`, sentence)
    else notes.add('read', 'Effect', effectsWords([effect]), sentence)
  }
  const modification = ModificationFields.parse({
    name,
    text,
    price: priceOf(upgrade, text, notes),
    effects: [...station, ...stated.map(({ effect }) => effect), { kind: 'trait', name, text }],
  })
  flagUnreadUpgrade(modification, notes)
  return modification
}
