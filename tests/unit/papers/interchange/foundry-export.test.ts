import { expect, test } from 'vitest'
import { readImport } from '@shared/papers/interchange/read-import'
import { writeExport } from '@shared/papers/interchange/write-export'
import { atSea, Game } from '../../support/table'

const actorOf = (game) => JSON.parse(writeExport(game.state, { format: 'foundry' }, 0).text)
const designOf = (actor) => readImport(actor, 'ship.json').ships[0].design
const imported = (design) => new Game().run('ships.import', { designs: [{ name: 'Wisp', ...design }] })

test('a ram is equipment, and a ballista a siege weapon', () => {
  const kinds = actorOf(atSea('Warship')).items.map(({ name, type, system }) => `${name} ${type} ${system.type?.value}`)
  expect(kinds).toEqual(expect.arrayContaining(['Ram equipment vehicle', 'Ballista 1 weapon siege']))
})

test('a melee weapon keeps its reach, in Foundry and back', () => {
  const attack = { toHit: 6, range: 15, damage: '4d10', damageType: 'piercing' }
  const components = [
    { id: 'hull', kind: 'hull', name: 'Hull' },
    { id: 'jaws', kind: 'weapon', name: 'Jaws', ac: 15, hp: 40, attack },
  ]
  const actor = actorOf(imported({ components }))
  expect(actor.items[0].type).toBe('equipment')
  expect(Object.values(actor.items[0].system.activities)).toMatchObject([
    { attack: { bonus: '6', type: { value: 'melee' } }, range: { value: '15' }, damage: { parts: [{ number: 4 }] } },
  ])
  expect(designOf({ ...actor, flags: {} }).components[1]).toMatchObject({ kind: 'weapon', attack })
})

test('her sheet shows her quality, and her scores if she has any', () => {
  expect(actorOf(atSea('Warship')).flags.dnd5e).toEqual({ showVehicleAbilities: true, showVehicleQuality: true })
  expect(actorOf(atSea('Brig')).flags.dnd5e).toEqual({ showVehicleAbilities: false, showVehicleQuality: true })
})

test('the scores and size that Foundry fills in are no edit, but a changed score is', () => {
  const actor = actorOf(imported({}))
  const filled = { str: 18, dex: 10, con: 10, int: 0, wis: 0, cha: 0 }
  for (const [ability, value] of Object.entries(filled)) actor.system.abilities[ability] = { value }
  actor.system.traits.size = 'lg'
  expect(designOf(actor)).toMatchObject({
    size: null,
    abilities: { str: 18, dex: null, con: null, int: null, wis: null, cha: null },
  })
})
