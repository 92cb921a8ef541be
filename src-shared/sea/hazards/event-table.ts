import { cached } from '../../basics/cache'
import { active } from '../../basics/lookup'
import { capitalised, spelledOut } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { SeaEvent } from '../../records/hazards'
import type { State } from '../../records/state'
import { isFromPack, withPacks } from '../../rulebooks/pack-rows'
import { isOn, type Rules } from '../../rulebooks/rules'

function listEvents({ seaEvents }: Rules): SeaEvent[] {
  const { manoeuvres, conflict, fire, plague, infestation } = seaEvents
  const usual = { archived: false, dice: '0', damageType: 'bludgeoning', quality: 0 } as const
  return [
    {
      ...usual,
      id: 'manoeuvres',
      name: 'Emergency manoeuvres',
      text: 'Something is right in front of the ship, and there are only moments to turn.',
      check: { role: 'captain', ability: 'int', proficiency: 'water vehicles', dc: manoeuvres.dc },
      harm: 'hull',
      dice: manoeuvres.dice,
    },
    {
      ...usual,
      id: 'conflict',
      name: 'Conflict',
      text: 'A quarrel breaks out below deck, and the sailors take sides.',
      check: { role: 'first-mate', ability: 'cha', proficiency: 'intimidation', dc: conflict.dc },
      harm: 'quality',
      dice: conflict.dice,
    },
    {
      ...usual,
      id: 'fire',
      name: 'Fire',
      text: 'Smoke rises from below deck. The ship is on fire.',
      check: { role: 'bosun', ability: 'str', proficiency: "carpenter's tools", dc: fire.dc },
      harm: 'component',
      dice: fire.dice,
      damageType: 'fire',
    },
    {
      ...usual,
      id: 'plague',
      name: 'Plague',
      text: 'A fever is spreading through the crew.',
      check: { role: 'surgeon', ability: 'wis', proficiency: 'medicine', dc: plague.dc },
      harm: 'sickness',
      dice: plague.dice,
      quality: plague.quality,
    },
    {
      ...usual,
      id: 'infestation',
      name: 'Infestation',
      text: 'Rats and insects have got into the food.',
      check: { role: 'cook', ability: 'con', proficiency: "brewer's supplies", dc: infestation.dc },
      harm: 'pests',
    },
  ]
}

export const bookEvents = cached((rules: Rules): readonly SeaEvent[] => listEvents(rules))

const addedEvents = (state: Pick<State, 'seaEvents'>, rules: Rules): Record<string, SeaEvent> =>
  withPacks(state.seaEvents, rules.inUse, 'events', bookEvents(rules))

/** The rulebook's five events, if that book is on, and then the GM's own and the packs'. All are equally likely. */
export function eventTable(state: Pick<State, 'seaEvents'>, rules: Rules): SeaEvent[] {
  return [...(isOn(rules, 'sea-events') ? bookEvents(rules) : []), ...active(addedEvents(state, rules))]
}

export function isOwnEvent(state: Pick<State, 'seaEvents'>, { id }: Pick<SeaEvent, 'id'>): boolean {
  return Object.hasOwn(state.seaEvents, id)
}

/** The players know the rulebook's events by name, and must learn the others. */
export function isAddedEvent(state: Pick<State, 'seaEvents'>, event: Pick<SeaEvent, 'id'>): boolean {
  return isOwnEvent(state, event) || isFromPack(event.id)
}

/** A day already rolled keeps its event, even one that has since left the table. */
export function eventById(state: Pick<State, 'seaEvents'>, id: string, rules: Rules): SeaEvent | undefined {
  return isAddedEvent(state, { id })
    ? addedEvents(state, rules)[id]
    : bookEvents(rules).find((event) => event.id === id)
}

export function drawEvent(state: Pick<State, 'seaEvents'>, table: Table): SeaEvent | null {
  const events = eventTable(state, table.rules)
  if (events.length === 0) return null
  return events[table.roll({ name: 'which', dice: `1d${events.length}`, purpose: 'Which event', isQuiet: true }) - 1]!
}

/** Rolls the daily chance of an event. */
export function rollForEvent(state: Pick<State, 'seaEvents'>, table: Table): SeaEvent | null {
  const rolled = table.roll({ name: 'event', dice: '1d100', purpose: 'The chance of an event', isQuiet: true })
  return rolled <= table.rules.seaEvents.percent ? drawEvent(state, table) : null
}

/** "Bosun: Str, carpenter's tools, DC 15" */
export function checkWords({ check }: SeaEvent): string {
  if (!check) return 'No check'
  return `${capitalised(spelledOut(check.role))}: ${capitalised(check.ability)}, ${check.proficiency}, DC ${check.dc}`
}

export function harmWords({ harm, dice, damageType, quality }: SeaEvent): string {
  return {
    nothing: 'the GM decides',
    hull: `the hull takes ${dice} ${damageType}`,
    component: `a random component takes ${dice} ${damageType}`,
    quality: `quality falls by ${dice}`,
    sickness: `quality falls by ${quality} for ${dice} days`,
    pests: 'disadvantage on checks that use quality, until she is in port',
    hands: `${dice} sailors are lost`,
    delay: 'she does not move that day',
  }[harm]
}
