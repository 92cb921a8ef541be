import { refuse } from '../../basics/refusal'
import { capitalised } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import type { Table } from '../../engine/table'
import type { Person } from '../../records/crew'
import type { Skill } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { SHIPWRIGHTS_TOOLS } from '../../rulebooks/items'
import type { Rules } from '../../rulebooks/rules'
import { stockOf } from '../../ships/cargo/hold'
import { bestOf, peopleAboard, rollerOf, stockOfficer, type Roller } from '../../ships/crew/skills'

const SHIPWRIGHT: Skill = { ability: 'int', proficiency: "shipwright's tools" }

/** The person named, or the best aboard. Anyone proficient owns a set of tools; anyone else needs the ship's. */
export function shipwrightFor(state: Pick<State, 'people'>, ship: Ship, rules: Rules, named: Person | null): Roller {
  const stock = named ? null : stockOfficer(state, ship, 'bosun', rules)
  const rollers = [
    ...(named ? [named] : peopleAboard(state, ship)).map((person) => rollerOf(person, SHIPWRIGHT)),
    ...(stock ? [stock] : []),
  ]
  const roller = bestOf(rollers.filter(({ isProficient }) => isProficient)) ?? bestOf(rollers)
  if (!roller)
    refuse(`Nobody aboard ${ship.name} can do a shipwright's work. Add a person, or give her standard officers.`)
  if (!roller.isProficient && stockOf(ship, SHIPWRIGHTS_TOOLS) === 0) {
    refuse(
      `${roller.name} is not proficient with shipwright's tools, and ${ship.name} has no set aboard. Buy one, or find a shipwright.`,
    )
  }
  return roller
}

export function shipwrightCheck(table: Table, roller: Roller, work: string, dc: number): boolean {
  const edge = roller.isProficient ? undefined : 'disadvantage'
  return rollCheck(table, {
    name: 'check',
    purpose: `${capitalised(roller.name)} works on ${work}`,
    modifier: roller.modifier,
    dc,
    edge,
  }).success
}

/** The check gets harder with each full quarter of the part that is gone. */
export function repairDc(
  damage: number,
  maxHp: number,
  { baseDc, dcPerQuarter }: Rules['repairs']['shipwright'],
): number {
  return baseDc + dcPerQuarter * Math.floor((4 * damage) / maxHp)
}
