import { cached } from '../../basics/cache'
import { formatDay } from '../../basics/calendar/calendar'
import { abilityModifier } from '../../basics/dice/abilities'
import { sum } from '../../basics/money/money'
import { capitalised, figure, signed } from '../../basics/text/words'
import { ABILITIES, type Design } from '../../records/designs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf, type Rules } from '../../rulebooks/rules'
import { dutyOf } from '../../ships/crew/duty'
import { managementOf } from '../../ships/crew/managed'
import { sizeOf } from '../../ships/designs/designs'
import { fleetOf } from '../../ships/fleets/fleets'
import { portOf } from '../../ships/ports/ports'
import { figuresOf, type ShipFigures } from '../../ships/ship/figures'
import { defencesOf, effectsOf } from '../../ships/ship/parts'
import { newShip } from '../../ships/ship/ships'
import type { StatBlock } from './model'
import { statPart } from './part-text'
import { sectionsOf } from './sections'
import { NO_FIGURE, vitalsOf } from './vitals'

const NUMBER = / \d+$/

function kindLine(name: string, design: Design): string {
  const size = sizeOf(design)
  const sides = [design.length, design.beam].flatMap((side) => (side === null ? [] : [figure(side)])).join(' by ')
  const draft = design.draft === null ? '' : `, draws ${figure(design.draft)} ft.`
  const vehicle = `${size ? `${size} vehicle` : 'Vehicle'}${sides && `, ${sides} ft.`}${draft}`
  // A clash of names numbers a ship and her design apart, and "Galley 3" under "Galley 2" would only mislead.
  const isNamesake =
    name === design.name || (NUMBER.test(design.name) && name.replace(NUMBER, '') === design.name.replace(NUMBER, ''))
  return isNamesake ? vehicle : `${design.name} · ${vehicle}`
}

function abilities({ abilities: scores }: Design): StatBlock['abilities'] {
  if (ABILITIES.every((ability) => scores[ability] === null)) return []
  return ABILITIES.map((ability) => {
    const score = scores[ability]
    // A score of 0 fails every check, so it has no modifier.
    return {
      label: ability.toUpperCase(),
      value: score ? `${score} (${signed(abilityModifier(score))})` : (score?.toString() ?? NO_FIGURE),
    }
  })
}

function alerts(ship: Ship, { condition, manning, cargo, canTurn, hasCrashed }: ShipFigures, rules: Rules): string[] {
  if (condition === 'destroyed') return ['Destroyed']
  const management = managementOf(ship, rules)
  const isWorked = ship.service === 'in-service' && !management
  const troubles: [boolean, string][] = [
    [condition === 'wrecked', 'Wrecked'],
    [ship.fate !== null, capitalised(ship.fate ?? '')],
    [hasCrashed, 'Crashed'],
    [!canTurn, 'Cannot turn'],
    [ship.crew.isMutinous, 'Mutiny'],
    [isWorked && manning.isAbandoned, 'No crew'],
    [isWorked && manning.isShortHanded && !manning.isAbandoned, 'Short-handed'],
    [manning.isOvercrowded, 'Overcrowded'],
    [cargo.excessLb > 0, 'Overloaded'],
    [Boolean(management?.complication), management?.complication?.name ?? ''],
  ]
  return troubles.flatMap(([applies, words]) => (applies ? [words] : []))
}

function describe(ship: Ship, state: Pick<State, 'people' | 'modifications'>, rules: Rules): StatBlock {
  const figures = figuresOf(ship, rules)
  const gear = effectsOf(ship, 'handling')
  const handling = {
    turns: sum(gear.map((effect) => effect.turns)),
    halvesSpeed: gear.some((effect) => effect.halvesSpeed),
  }
  return {
    name: ship.name,
    silhouette: ship.design.silhouette,
    kindLine: kindLine(ship.name, ship.design),
    whereLine: '',
    colour: null,
    picture: ship.picture,
    condition: figures.condition,
    alerts: alerts(ship, figures, rules),
    vitals: vitalsOf(ship, figures, rules),
    abilities: abilities(ship.design),
    parts: figures.parts.map((part) => statPart(part, figures, handling, defencesOf(ship))),
    sections: sectionsOf(state, ship, figures, rules),
    secret: ship.secret.trim(),
  }
}

const cachedBlock = cached(
  (ship: Ship, { state, whereLine }: { state: State; whereLine: string; shown: unknown[] }): StatBlock => ({
    ...describe(ship, state, rulesOf(state)),
    whereLine,
    colour: fleetOf(state, ship)?.colour ?? null,
  }),
  { isFixed: Object.isFrozen, isSameInput: (a, b) => a.shown.every((one, place) => one === b.shown[place]) },
)

/** The same object comes back until something that it shows changes, so a screenful of ships redraws only that one. */
export function statBlock(state: State, ship: Ship): StatBlock {
  const fleet = fleetOf(state, ship)
  const port = portOf(state, ship)
  const rules = rulesOf(state)
  const duty = dutyOf(state, ship, rules)
  const where = [fleet?.name, port ? `at ${port.name}` : 'at sea', duty, formatDay(state.calendar, state.day)]
  const whereLine = capitalised(where.filter(Boolean).join(' · '))
  const people = ship.crew.berths.map((berth) => state.people[berth.personId])
  return cachedBlock(ship, { state, whereLine, shown: [whereLine, fleet, rules, state.modifications, ...people] })
}

/** A design, as a new ship of it would be. */
export function designBlock(design: Design, rules: Rules): StatBlock {
  return describe(newShip('design', design.name, design, rules), { people: {}, modifications: {} }, rules)
}
