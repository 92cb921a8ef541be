import fc from 'fast-check'
import { marked } from 'marked'
import { describe, expect, test } from 'vitest'
import { SHIP_FORMATS } from '@shared/papers/interchange/export-request'
import { plainHtml } from '@shared/papers/interchange/html'
import { writeExport } from '@shared/papers/interchange/write-export'
import { atSea, Game } from '../../support/table'

const textOf = (game, format, more = {}) => writeExport(game.state, { format, ...more }, 1_700_000_000_999).text
const withoutFlags = (key, value) => (key === 'flags' || key === 'foundryFlags' ? undefined : value)

test.each(SHIP_FORMATS)('a %s export has her notes, but not her secret, owners or chest', (format) => {
  const game = atSea('Warship', { owners: { Zenobia: 1 }, chest: '987,654 gp' })
  const text = textOf(game.gull('ship.note', { notes: 'Smells of tar', secret: 'Cursed' }), format)
  expect(text).toContain('Smells of tar')
  expect(text).not.toMatch(/Cursed|Zenobia|987,?654/)
})

test('with no ships there is nothing to export', () => {
  expect(() => textOf(new Game(), '5etools')).toThrow('Test has no ships to export.')
})

describe('5etools', () => {
  test('has her figures as modified, under a source id that it allows', () => {
    const game = atSea('Warship').gull('mod.install', { mod: 'Reinforced Hull', free: true })
    const { _meta, vehicle } = JSON.parse(textOf(game.run('campaign.rename', { name: "UA: Zoë's_Sea " }), '5etools'))
    expect(_meta).toMatchObject({
      sources: [{ json: 'Harbormaster UA Zoes Sea' }],
      dateAdded: 1_700_000_000,
      edition: 'classic',
    })
    expect(vehicle[0]).toMatchObject({ source: _meta.sources[0].json, hull: { hp: game.hp('Hull') } })
    expect(game.hp('Hull')).toBeGreaterThan(500)
    expect(vehicle[0].weapon[0]).toMatchObject({
      name: 'Ballista',
      count: 2,
      entries: [expect.stringContaining('{@hit 6}')],
    })
  })

  test('writes no null, empty list or hull without figures, and no tag of the user’s', () => {
    const game = new Game().run('ships.import', { designs: [{ name: '<img src=x> {@b Wisp}' }] })
    const [vehicle] = JSON.parse(textOf(game, '5etools'), withoutFlags).vehicle
    expect(Object.keys(vehicle)).toEqual(['name', 'source', 'vehicleType', 'size', 'terrain', 'other', 'action'])
    expect(vehicle.name).toBe('&#60;img src=x&#62; &#123;@b Wisp&#125;')
  })
})

test('a Foundry actor has what Import Data needs, and an item for each component', () => {
  const game = atSea('Keelboat').gull('ship.note', { notes: '<script>x</script> [[/r 1d4]] @UUID[a]' })
  const actor = JSON.parse(textOf(game, 'foundry'))
  expect(Object.keys(actor)).toEqual([
    'name',
    'type',
    'system',
    'items',
    'effects',
    'prototypeToken',
    'flags',
    '_stats',
  ])
  expect(actor.system.attributes).toMatchObject({
    ac: { calc: 'flat', flat: 15 },
    hp: { max: 100, dt: 10 },
    travel: { speeds: { water: '3' } },
  })
  expect(actor.items.map(({ name }) => name)).toEqual(['Helm', 'Sails', 'Oars', 'Ballista', 'Actions', 'Notes'])
  expect(new Set(actor.items.map(({ _id }) => /^[a-z\d]{16}$/i.exec(_id)[0])).size).toBe(6)
  expect(actor.items[3].system.damage.base).toMatchObject({ number: 3, denomination: 10, types: ['piercing'] })
  expect(Object.values(actor.items[3].system.activities)).toMatchObject([{ attack: { bonus: '6', flat: true } }])
  expect(actor.items[5].system.description.value).not.toMatch(/<script|\[\[|@UUID\[/)
})

describe('Homebrewery', () => {
  test('draws her stat block as she stands', () => {
    const text = textOf(atSea('Warship').damage('Hull', 100), 'homebrewery')
    expect(text).toMatch(/^\{\{monster,frame\n## Gull\n/)
    expect(text).toContain('### Hull\n\n**Armor Class** :: 15\n**Hit Points** :: 400 of 500')
    expect(text).toContain('### Ballista (2)')
    expect(text).toContain('**Quality** :: +4')
  })

  test.each(['Sailing Ship', 'Longship', 'Airship'])('keeps a %s in one frame', (design) => {
    expect(textOf(atSea(design), 'homebrewery')).not.toContain('continued')
  })

  test('shows any text of the user’s as it was typed', () => {
    const pieces =
      String.raw`{{|}}|::|:|*|_|#|\page|\column|$[x]|<b>|[a](b)|![|-|1.|1)|+|=|>|~~|^|&amp;|http://a.b|a|${'`'}`.split(
        '|',
      )
    const line = fc
      .array(fc.constantFrom(...pieces, '|', ' a '), { minLength: 1 })
      .map((words) => words.join('').replace(/ +/g, ' ').trim())
    fc.assert(
      fc.property(line, (typed) => {
        const text = textOf(atSea('Rowboat').gull('ship.note', { notes: `Thus\n${typed}` }), 'homebrewery')
        const written = text.split('\n').at(-3)
        expect(written).not.toMatch(/[{}\\$<|]|::|^:+$/)
        expect(marked.parse(written)).toMatch(/^<p>[^<]*<\/p>\n$/)
        expect(plainHtml(marked.parse(written)).text).toBe(typed)
      }),
    )
  })

  test('breaks long text over columns and pages, and loses none', () => {
    const game = atSea('Galley').gull('ship.note', { notes: 'Heave away. '.repeat(1500) })
    const text = textOf(game.run('ship.add', { name: 'Tern', design: 'Rowboat' }), 'homebrewery')
    const pages = text.split('\n\\page\n').map((page) => page.split('\n\\column\n'))
    expect(pages.slice(0, -1).map((columns) => columns.length)).toEqual(Array(pages.length - 1).fill(2))
    for (const column of pages.flat()) expect(column.trim()).toMatch(/^\{\{monster,frame\n##[^{}]{1,3500}\n\}\}$/)
    expect(text.match(/Heave away\./g)).toHaveLength(1500)
  })
})
