import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { usualStyle } from '@shared/fights/prepare/begin'
import { Pack } from '@shared/records/packs'
import { PROCEDURE_IDS } from '@shared/records/procedures'
import { BOOK_IDS, BOOKS } from '@shared/rulebooks/books'
import { openRivalries } from '@shared/rulebooks/in-use'
import { isFollowed, isOn } from '@shared/rulebooks/rules'
import { itemsOnOffer } from '@shared/ships/cargo/catalogue'
import { weaponsOnOffer } from '@shared/ships/weapons/arms'
import { atSea, Game, inPort } from '../support/table'

describe('the built-in books', () => {
  test.each(BOOK_IDS)('%s fits the schema of a pack', (id) => {
    const rows = Object.entries(BOOKS[id]).filter(([key, value]) => key in Pack.shape && typeof value !== 'function')
    expect(Pack.parse(Object.fromEntries(rows)).id).toBe(id)
  })

  test('bring every procedure between them, and the two new ones start off', () => {
    expect(new Set(Object.values(BOOKS).flatMap(({ procedures }) => procedures))).toEqual(new Set(PROCEDURE_IDS))
    expect(new Game().rules.inUse.books).toEqual(['ships-and-sea', 'naval-combat', 'tairos', 'bestiary'])
  })

  test('a procedure is on while any book that has it is on', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...BOOK_IDS), fc.boolean()), { maxLength: 8 }), (turns) => {
        const game = new Game()
        const on = new Set(game.rules.inUse.books)
        for (const [book, isUsed] of turns) {
          game.run('rulebook.set', { book, on: isUsed })
          on[isUsed ? 'add' : 'delete'](book)
        }
        expect(new Set(game.rules.inUse.procedures)).toEqual(new Set([...on].flatMap((id) => BOOKS[id].procedures)))
      }),
      { seed: 17, numRuns: 30 },
    )
  })
})

describe('choosing', () => {
  test('one procedure goes off, and the rest of its book stays', () => {
    const game = inPort('Cog').damage('Hull', 30).run('procedure.set', { procedure: 'dockyards', on: false })
    expect(game.refusal('repair', { ship: 'Gull', method: 'dockyard' })).toBe(
      'Dockyard repair needs the rule "Dockyard repairs", which is off in this campaign. Turn it on first.',
    )
    expect(isOn(game.rules, 'morale')).toBe(true)
    game.run('procedure.set', { procedure: 'dockyards', on: true }).gull('repair', { method: 'dockyard' })
    expect(game.hp('Hull')).toBe(300)
  })

  test('there is no mutiny without crew quality', () => {
    expect(isOn(new Game().run('procedure.set', { procedure: 'quality', on: false }).rules, 'mutiny')).toBe(false)
  })

  test('the older rule is followed until the GM picks the newer, and again when that book goes off', () => {
    const game = new Game().run('rulebook.set', { book: 'saltmarsh', on: true })
    const followed = () => (['hazards', 'group-hazards'] as const).filter((one) => isFollowed(game.rules, one))
    expect(followed()).toEqual(['hazards'])
    expect(openRivalries(game.rules.inUse)[0].options.map(({ label }) => label)).toEqual([
      'Of Ships and the Sea',
      'Ghosts of Saltmarsh',
    ])
    game.run('procedure.pick', { procedure: 'group-hazards' })
    expect(followed()).toEqual(['group-hazards'])
    game.run('rulebook.set', { book: 'Ghosts of Saltmarsh', on: false })
    expect(followed()).toEqual(['hazards'])
    expect(game.refusal('procedure.pick', { procedure: 'hireling-wages' })).toContain('The 2024 rules, which is off')
  })

  test('Saltmarsh alone has siege weapons and crew quality, and fights by component', () => {
    const { rules } = new Game().run('rulebook.choose', { book: 'saltmarsh', extras: false })
    expect(rules.inUse.books).toEqual(['saltmarsh', 'bestiary'])
    expect(weaponsOnOffer(rules).map(({ name }) => name)).toEqual(['Ballista', 'Mangonel'])
    expect([isOn(rules, 'quality'), usualStyle(rules)]).toEqual([true, 'component'])
  })

  test('the main book wins where the extra books differ', () => {
    const { rules } = new Game().run('rulebook.choose', { book: 'srd-2024' })
    expect([isFollowed(rules, 'upkeep'), isFollowed(rules, 'hireling-wages')]).toEqual([false, true])
    expect([usualStyle(rules), isOn(rules, 'boarding')]).toEqual(['component', true])
  })
})

describe('no gunpowder', () => {
  const POWDER = /pounder|swivel|powder|shot|shell|pistol|musket|blunderbuss|barrel|pellets|lead balls/i
  const without = (game) => game.run('gunpowder.set', { on: false })

  test('takes guns and powder off sale, and leaves boarding', () => {
    const game = without(inPort('Cog'))
    const names = [...itemsOnOffer(game.state, game.rules), ...weaponsOnOffer(game.rules)].map(({ name }) => name)
    expect(names.filter((name) => POWDER.test(name))).toEqual([])
    expect(names).toEqual(expect.arrayContaining(['Cutlass', 'Ballista']))
    expect(game.refusal('weapon.buy', { ship: 'Gull', weapon: '24-pounder' })).toContain('needs gunpowder')
    expect(isOn(game.rules, 'boarding')).toBe(true)
  })

  test('rolled-up ships and the examples have none', () => {
    const game = without(atSea('Cog'))
    for (const kind of ['merchant', 'pirate', 'navy']) game.run('ships.roll', { kind, count: 6 })
    game.run('encounter.example', { example: 'privateers' })
    const strangers = Object.values(Object.values(game.state.encounters)[0].combatants).map(({ body }) => body.ship)
    const names = [...Object.values(game.state.ships), ...strangers].flatMap(({ design, stores }) =>
      [...design.components, ...stores].map(({ name }) => name),
    )
    expect(names.filter((name) => POWDER.test(name))).toEqual([])
    expect(names).toContain('Ballista')
  })

  test('a ship keeps the gun that she has', () => {
    const game = without(inPort('Cog').gull('weapon.buy', { weapon: 'swivel-gun' }))
    expect(game.hp('Swivel Gun')).toBe(15)
  })
})
