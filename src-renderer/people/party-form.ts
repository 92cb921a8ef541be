import { attempt } from '@shared/basics/refusal'
import { folded } from '@shared/basics/text/words'
import type { CommandOf } from '@shared/campaign/commands'
import type { FoundCharacter } from '@shared/papers/interchange/foundry/character'
import { ABILITIES, type Ability } from '@shared/records/designs'
import type { State } from '@shared/records/state'
import { personNamed } from '@shared/ships/crew/add-party'
import { readRoles } from '@shared/ships/crew/party-rows'

export interface PartyRow {
  /** Keeps a row's fields with it when one above is removed. */
  key: string
  name: string
  level: number | null
  role: string
  ac: number | null
  hp: number | null
  scores: Partial<Record<Ability, number | null>>
  isPlayerCharacter: boolean
  /** For a row that came from a file. */
  read?: Pick<FoundCharacter['person'], 'proficiencies' | 'expertise'> & Pick<FoundCharacter, 'notes'>
}

export function blankRow(): PartyRow {
  return {
    key: crypto.randomUUID(),
    name: '',
    level: null,
    role: '',
    ac: null,
    hp: null,
    scores: {},
    isPlayerCharacter: true,
  }
}

export function isBlankRow({ name, level, role, ac, hp, scores }: PartyRow): boolean {
  return !name.trim() && !role.trim() && [level, ac, hp, ...Object.values(scores)].every((value) => value === null)
}

/** A file's character fills the row that has their name, or else a new one. */
export function withCharacter(rows: PartyRow[], { person, notes }: FoundCharacter): PartyRow[] {
  const was = rows.find(({ name }) => folded(name) === folded(person.name))
  const row = was ?? blankRow()
  const filled = {
    ...row,
    name: person.name,
    level: person.level ?? row.level,
    ac: person.ac ?? row.ac,
    hp: person.hp ?? row.hp,
    scores: { ...row.scores, ...person.abilities },
    read: { proficiencies: person.proficiencies, expertise: person.expertise, notes },
  }
  return was ? rows.map((one) => (one === was ? filled : one)) : [...rows.filter((one) => !isBlankRow(one)), filled]
}

/** The level that each row has if none is typed: a known person's own, or that of the row above. */
export function usualLevels(rows: PartyRow[], state: State): number[] {
  let above = 1
  return rows.map(({ name, level }) => {
    const usual = personNamed(state, name)?.level ?? above
    above = level ?? usual
    return usual
  })
}

export function faultsOf(row: PartyRow): { name?: string; role?: string } {
  const roles = attempt(() => readRoles(row.role))
  return {
    ...(!row.name.trim() && !isBlankRow(row) && { name: 'Type a name.' }),
    ...(!roles.ok && { role: roles.message }),
  }
}

/** Null while there is nobody, or a row is at fault. */
export function partyCommand(rows: PartyRow[], ship: string | null, state: State): CommandOf<'party.add'> | null {
  if (rows.every(isBlankRow) || rows.some((row) => Object.keys(faultsOf(row)).length > 0)) return null
  const levels = usualLevels(rows, state)
  const people = rows.flatMap((row, place) => {
    if (isBlankRow(row)) return []
    return {
      name: row.name,
      level: row.level ?? levels[place],
      ac: row.ac ?? undefined,
      hp: row.hp ?? undefined,
      abilities: Object.fromEntries(
        ABILITIES.flatMap((ability) => (row.scores[ability] == null ? [] : [[ability, row.scores[ability]]])),
      ),
      proficiencies: row.read?.proficiencies,
      expertise: row.read?.expertise,
      isPlayerCharacter: personNamed(state, row.name) ? undefined : row.isPlayerCharacter,
      ...readRoles(row.role),
    }
  })
  return { type: 'party.add', people, ship }
}
