import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { State } from '@shared/records/state'
import { carryOver } from '@shared/ships/designs/carry-over'
import { CALLING_IDS } from '@shared/shipyard/rolled-ships/callings'
import { Game, inPort } from '../support/table'

describe('designs', () => {
  test('changing a design leaves the ships that were built to it', () => {
    const figures = (hp) => ({ name: 'Punt', components: [{ id: 'hull', kind: 'hull', name: 'Hull', hp }] })
    const game = new Game()
      .run('design.add', { figures: figures(20) })
      .run('ship.add', { name: 'Gull', design: 'punt' })
    game.run('design.edit', { design: 'Punt', figures: figures(35) }).run('ship.add', { name: 'Tern', design: 'Punt' })
    expect([game.hp('Hull'), game.hp('Hull', 'Tern')]).toEqual([20, 35])
  })

  test("editing a ship's own figures keeps her damage, and drops what belonged to a part that is gone", () => {
    const gull = inPort('Keelboat')
      .damage('Hull', 40)
      .damage('Ballista', 5)
      .gull('mod.install', { mod: 'improved-munitions' })
    const { design } = gull.ship()
    const components = design.components.filter(({ kind }) => kind !== 'weapon').map((part) => ({ ...part, hp: 150 }))
    gull.gull('ship.figures', { figures: { ...design, components } })
    expect([gull.hp('Hull'), gull.ship().damage, gull.ship().fittings]).toEqual([110, { hull: 40 }, []])
  })

  test('unsaved edits are laid over a gun bought in the meantime', () => {
    const gull = inPort('Sailing Ship')
    const was = gull.ship().design
    const components = was.components.flatMap((part) =>
      part.id === 'helm' ? [] : part.id === 'hull' ? { ...part, hp: 1 } : part,
    )
    const now = gull
      .gull('weapon.buy', { weapon: 'Swivel Gun' })
      .gull('weapon.sell', { weapon: 'Mangonel' })
      .ship().design
    const figures = carryOver(was, { ...was, crew: 77, components }, now)
    expect([figures.crew, figures.components.map(({ name, hp }) => `${name} ${hp}`)]).toEqual([
      77,
      ['Hull 1', 'Sails 100', 'Ballista 50', 'Swivel Gun 15'],
    ])
  })

  test('size follows the longer side', () => {
    const sizeOf = (length, beam) =>
      new Game()
        .run('ships.import', { designs: [{ name: 'Gull', length, beam }] })
        .block()
        .kindLine.split(' ')[0]
    expect([sizeOf(10, 5), sizeOf(15, 5), sizeOf(10, 20)]).toEqual(['Large', 'Huge', 'Gargantuan'])
  })

  test('a rolled-up squadron is named, crewed, armed and laden, within her capacity', () => {
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(...CALLING_IDS), (seed, kind) => {
        const game = new Game(seed).run('ships.roll', { kind, count: 4, fleet: 'Strangers' })
        for (const ship of Object.values(game.state.ships)) {
          const { manning, weapons, cargo } = game.figures(ship.name)
          expect([manning.isShortHanded, weapons.working > 0, cargo.goodsLb > 0, cargo.excessLb]).toEqual([
            false,
            true,
            true,
            0,
          ])
          expect(game.block(ship.name).whereLine).toMatch(/^Strangers/)
        }
        expect(State.parse(game.state)).toEqual(game.state)
      }),
      { numRuns: 30 },
    )
  })
})
