import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { allSettings } from '@shared/rulebooks/house-rules/settings'
import { BOOK_RULES, rulesOf } from '@shared/rulebooks/rules'
import { NO_CHOICES } from '@shared/rulebooks/in-use'
import { bookDesigns } from '@shared/ships/designs/book-designs'
import { Game, inPort } from '../support/table'

describe('house rules', () => {
  const leaves = (node, path = []) =>
    typeof node === 'object' && node !== null
      ? Object.entries(node).flatMap(([key, child]) => leaves(child, [...path, key]))
      : [[path.join('.'), node]]

  test("every number and die in the books can be changed, and the book's own value is allowed", () => {
    const figures = leaves(BOOK_RULES).filter(
      ([path, value]) => (typeof value === 'number' || /^\d*d\d+/.test(value)) && !path.endsWith('.text'),
    )
    const settings = new Set(allSettings().map(({ path }) => path))
    // A modification's own component has no weight apart from the modification's.
    expect(figures.map(([path]) => path).filter((path) => !settings.has(path) && !path.endsWith('.addedLb'))).toEqual(
      [],
    )
    expect(allSettings().filter(({ values, bookValue }) => !values.safeParse(bookValue).success)).toEqual([])
  })

  test('a change applies from then on, and rewrites neither the ledger nor what is fitted', () => {
    const gull = inPort('Keelboat').gull('mod.install', { mod: 'reinforced-hull' })
    gull.run('rule.set', { rule: 'modifications.reinforced-hull.effects.1.percent', value: 50 })
    gull.run('rule.set', { rule: 'modifications.reinforced-hull.price', value: '10 gp' })
    expect([gull.part('Hull').maxHp, gull.chest()]).toEqual([120, -150_000])
    gull.gull('mod.install', { mod: 'reinforced-hull' })
    expect([gull.part('Hull').maxHp, gull.chest()]).toEqual([180, -151_000])
  })

  test('one goes back to the book, and a bad value is refused', () => {
    const rule = 'repairs.spell.restore'
    const game = new Game().run('rule.set', { rule, value: '2D6' })
    expect(game.rules.repairs.spell.restore).toBe('2d6')
    expect(game.run('rule.set', { rule, value: null }).state.houseRules).toEqual({})
    expect(game.refusal('rule.set', { rule, value: '5000d6' })).toMatch(/limit of 1,000 dice/)
    expect(game.refusal('rule.set', { rule: 'repairs.dockyard.hpPerHour', value: 0 })).toMatch(/at least 1/)
  })

  test('no allowed value breaks the designs', () => {
    const ofDesigns = allSettings().filter(({ path }) =>
      /^(componentShips|navalShips|saltmarshShips|ships2024|simpleShips|weapons|ships)\./.test(path),
    )
    fc.assert(
      fc.property(fc.constantFrom(...ofDesigns), fc.constantFrom(0, 1, 0.5, 99, 1_000_000), (setting, value) => {
        fc.pre(setting.values.safeParse(value).success)
        expect(
          bookDesigns(rulesOf({ booksOff: [], ruleChoices: NO_CHOICES, houseRules: { [setting.path]: value } })),
        ).toHaveLength(25)
      }),
      { numRuns: 200 },
    )
  })

  test('a book that is off takes its procedures with it, and leaves what was fitted', () => {
    const gull = inPort('Cog')
      .gull('mod.install', { mod: 'reinforced-hull' })
      .damage('Hull', 20)
      .run('rulebook.set', { book: 'tairos', on: false })
    expect(gull.refusal('repair', { ship: 'Gull', method: 'dockyard' })).toMatch(/Far Side of Tairos, which is off/)
    expect(gull.gull('repair', { method: 'port-labour' }).hp('Hull')).toBe(360)
  })
})
