import { describe, expect, test } from 'vitest'
import { healerFor } from '@shared/ships/crew/more-lethal'
import { ROLE_SKILLS } from '@shared/ships/crew/muster'
import { findPerson } from '@shared/ships/crew/people'
import { modifierWhy, rollerOf, stockOfficer } from '@shared/ships/crew/skills'
import { atSea, Game, inPort, withTern } from '../support/table'

describe('people', () => {
  test('one role, and pilot or master gunner as well; moving ships leaves the post behind', () => {
    const game = withTern(inPort('Cog')).gull('person.add', { name: 'Vane', role: 'First Mate', also: ['pilot'] })
    expect(game.lastLine.summary).toContain('Added Vane, first mate and pilot of Gull.')
    expect(game.run('person.edit', { person: 'Vane', ship: 'Tern' }).lastLine.summary).toBe(
      'Changed Vane, aboard Tern.',
    )
    expect(game.ship().crew.berths).toEqual([])
  })

  test('named people count as crew', () => {
    expect(atSea('Keelboat', { hands: 1 }).gull('person.add', { name: 'Vane' }).figures().manning.isShortHanded).toBe(
      false,
    )
  })

  test('a proficiency is read however it is spelt, and an unknown one is refused', () => {
    const game = new Game().run('person.add', {
      name: 'Vane',
      proficiencies: ['Vehicles (Water)', "Shipwrights' Tools"],
    })
    expect(Object.values(game.state.people)[0].proficiencies).toEqual(['water vehicles', "shipwright's tools"])
    expect(game.refusal('person.add', { name: 'Bo', proficiencies: ['athleticks'] })).toMatch(/Did you mean athletics/)
  })
})

test('a modifier explains itself', () => {
  const game = atSea('Cog', { stockOfficers: true }).run('person.add', {
    name: 'Ames',
    level: 5,
    abilities: { int: 15, str: 8 },
    proficiencies: ['water vehicles'],
    expertise: ['medicine'],
  })
  const why = (skill) => modifierWhy(rollerOf(findPerson(game.state, 'Ames'), skill), skill)
  expect([ROLE_SKILLS.captain, ROLE_SKILLS.surgeon, ROLE_SKILLS.bosun].map(why)).toEqual([
    '+2 Int, +3 water vehicles',
    '+2 Int, +6 expertise in medicine',
    "−1 Str, not proficient in carpenter's tools",
  ])
  expect(modifierWhy(stockOfficer(game.state, game.ship(), 'cook', game.rules), ROLE_SKILLS.cook)).toBe(
    'A standard officer has +4 on every check',
  )
})

test('the healer offered is the best shipmate, expertise included', () => {
  const game = atSea('Cog').run('person.add', { name: 'Far off', abilities: { wis: 30 }, proficiencies: ['medicine'] })
  game.gull('person.add', { name: 'Brin' }).gull('person.add', { name: 'Mate', proficiencies: ['medicine'] })
  game.gull('person.add', { name: 'Ames', expertise: ['medicine'] })
  expect(healerFor(game.state, findPerson(game.state, 'Brin')).name).toBe('Ames')
})
