import { describe, expect, test } from 'vitest'
import { asModified } from '@shared/papers/interchange/as-modified'
import { importOf } from '@shared/papers/interchange/found'
import { readImport } from '@shared/papers/interchange/read-import'
import { writeExport } from '@shared/papers/interchange/write-export'
import { heron } from './interchange/vehicles'
import { atSea, Game } from '../support/table'

const imported = (fields) =>
  new Game().run('ships.import', importOf(readImport({ ...heron, name: 'Gull', ...fields }, 'gull.json').ships))
const fit = (game, mod) => game.gull('mod.install', { mod, free: true })
const shown = (game, name) => game.block().parts.find((part) => part.name === name)
const armed = (text) => imported({ weapon: [{ name: 'Harpoon', ac: 15, hp: 50, entries: [text] }] })
const rigged = (text, hp: unknown = 100) =>
  imported({ movement: [{ name: 'Sails', ac: 12, hp, speed: [{ mode: 'water', entries: [text] }] }] })

describe("a part's own wording follows a refit", () => {
  test.each([
    ['Hit: 16 (3d10) piercing damage, and it is pinned.', 'Hit: 24 (4d10+2) piercing damage, and it is pinned.'],
    ['Hit: 8 (2d6 + 1) cold damage plus 3 (1d6) fire damage.', 'Hit: 13 (3d6+3) cold damage plus 3 (1d6) fire damage.'],
    ['Hit: d8 acid damage, which lingers.', 'Hit: 2d8+2 acid damage, which lingers.'],
    ['Hit: 12 fire damage within 12 ft.', 'Hit: 14 fire damage within 12 ft.'],
    [
      'Hit: 2d8 thunder damage. A misfire deals 2d8 fire damage.',
      'Hit: 3d8+2 thunder damage. A misfire deals 2d8 fire damage.',
    ],
  ])('%s', (before, after) => {
    const game = fit(armed(`+6 to hit. ${before}`), 'improved-munitions')
    expect(shown(game, 'Harpoon').prose).toBe(`+6 to hit. ${after}`)
    expect(shown(game.gull('mod.remove', { mod: 'improved-munitions' }), 'Harpoon').prose).toBe(`+6 to hit. ${before}`)
  })

  test.each([
    ['30 ft., or 40 ft. with the wind. She heels.', '40 ft., or 50 ft. with the wind. She heels.'],
    ['30 ft. or 15 ft. if Bloodied; -15 ft. into the wind.', '40 ft. or 20 ft. if Bloodied; -15 ft. into the wind.'],
    ['10 ft. She loses 10 ft. of speed per 25 damage.', '20 ft. She loses 10 ft. of speed per 25 damage.'],
    ['9 m, silently.', '40 feet, silently.'],
  ])('%s', (before, after) => {
    expect(shown(fit(rigged(before), 'larger-sails'), 'Sails').prose).toBe(after)
  })

  test('hit points that were written with an aside', () => {
    expect(shown(fit(rigged('30 ft.', '100 (patched)'), 'larger-sails'), 'Sails').prose).toBe('HP 110 (patched).')
  })

  test.each(['5etools', 'foundry', 'homebrewery'] as const)('in a %s export', (format) => {
    const game = fit(armed('+6 to hit. Hit: 16 (3d10) piercing damage, and it is pinned.'), 'improved-munitions')
    const { text } = writeExport(game.state, { format }, 0)
    expect(text).toContain('24 (4d10+2) piercing damage, and it is pinned')
    expect(text).not.toContain('3d10')
  })
})

describe("a component's own defences", () => {
  const fire = { damageType: 'fire' }

  test("stand in place of the design's, for that component and that type alone", () => {
    const game = atSea('Sailing Ship')
    const { design } = game.ship()
    const defences = { fire: 'vulnerable', poison: 'unprotected' }
    const components = design.components.map((part) => (part.id === 'sails' ? { ...part, defences } : part))
    game.gull('ship.figures', { figures: { ...design, resistances: ['fire'], components } })
    game.damage('Sails', 10, fire).damage('Helm', 10, fire)
    game.damage('Sails', 7, { damageType: 'poison' }).damage('Sails', 9, { damageType: 'psychic' })
    expect([game.hp('Sails'), game.hp('Helm')]).toEqual([73, 45])
    expect(shown(game, 'Sails').text).toContain('Vulnerable to fire damage. Unprotected against poison damage.')
  })

  test('a cannon is immune to poison on any ship, which is said only where it is news', () => {
    const gun = { weapon: '24-Pounder', free: true, insist: true }
    const game = imported({ immune: [] }).gull('weapon.buy', gun).damage('24-Pounder', 20, { damageType: 'poison' })
    expect(game.hp('24-Pounder')).toBe(55)
    expect(shown(game, '24-Pounder').text).toContain('Immune to poison and psychic damage.')
    expect(shown(atSea('Brig').gull('weapon.buy', gun), '24-Pounder').text).not.toContain('Immune')
  })

  test('are imported only when they have no condition', () => {
    expect(rigged('30 ft.', '100 (vulnerable to fire)').damage('Sails', 10, fire).hp('Sails')).toBe(80)
    expect(rigged('30 ft.', '100 (vulnerable to fire unless wet)').damage('Sails', 10, fire).hp('Sails')).toBe(90)
  })

  test.each(['5etools', 'foundry'] as const)('come back from %s without our flags', (format) => {
    const game = atSea('Cog')
    const { design } = game.ship()
    const defences = { cold: 'resistant', fire: 'vulnerable', poison: 'unprotected' }
    game.gull('ship.figures', {
      figures: { ...design, components: design.components.map((part) => ({ ...part, defences })) },
    })
    const file = JSON.parse(writeExport(game.state, { format }, 0).text, (key, value) =>
      /^(foundryF|f)lags$/.test(key) ? undefined : value,
    )
    expect(readImport(file, 'gull.json').ships[0].design.components.map((part) => part.defences)).toEqual([
      defences,
      defences,
    ])
  })
})

describe('traits and actions after a refit', () => {
  const attack = { damage: '3d10', damageType: 'piercing' }
  const ballista = (id) => ({ id, kind: 'weapon', name: 'Ballista', ac: 15, hp: 50, attack })
  const components = [
    { id: 'hull', kind: 'hull', name: 'Hull', ac: 15, hp: 300 },
    { id: 'sails', kind: 'movement', name: 'Sails', hp: 100, movement: { means: 'sails', speed: 30 } },
    ballista('one'),
  ]
  const saying = (name, text, more = []) =>
    new Game().run('ships.import', {
      designs: [
        { name: 'Gull', traits: [{ name, text }], actions: [{ name, text }], components: [...components, ...more] },
      ],
    })
  const said = (game) =>
    game.block().sections.flatMap(({ key, text }) => (['trait', 'action'].includes(key) ? text : []))

  test.each([
    ['larger-sails', 'Figures', 'Speed 30ft. (90°)\nCrew 30', 'Speed 40ft. (90°)\nCrew 30'],
    ['larger-sails', 'Sails', '• Hit Points: 100', '• Hit Points: 110'],
    ['improved-munitions', 'Fire Ballistas', 'Hit: 16 (3d10) piercing damage.', 'Hit: 24 (4d10+2) piercing damage.'],
    ['improved-munitions', 'Volley', 'Her ballista deals 3d10 piercing.', 'Her ballista deals 4d10+2 piercing.'],
  ])('%s rewords %s', (mod, name, before, after) => {
    const game = fit(saying(name, before), mod)
    expect(said(game)).toEqual([after, after])
    expect(asModified(game.ship(), game.rules).actions).toEqual([{ name, text: after }])
    expect(said(game.gull('mod.remove', { mod }))).toEqual([before, before])
  })

  test.each([
    ['larger-sails', 'Leap', 'If her sails carry her 30 ft., she can clear a reef.'],
    ['larger-sails', 'Gig', 'Speed 20 ft., or 30 ft. downstream.'],
    ['improved-munitions', 'Spiked Keel', 'A swimmer takes 16 (3d10) piercing damage.'],
    ['improved-munitions', 'Misfire', 'The ballista deals 3d10 fire damage to its crew.'],
  ])('%s leaves %s alone', (mod, name, text) => {
    expect(said(fit(saying(name, text), mod))).toEqual([text, text])
  })

  test('a line for two weapons stays as written when only one has changed', () => {
    const text = 'Each deals 3d10 piercing damage.'
    const game = saying('Ballistas', text, [ballista('two')])
    game.gull('mod.install', { mod: 'improved-munitions', weapon: 'Ballista 1', free: true })
    expect(said(game)).toEqual([text, text])
  })
})
