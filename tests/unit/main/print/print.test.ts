import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { scaleOf } from '@main/print/card/track'
import { printCampaign as print } from '@main/print/print-campaign'
import { active } from '@shared/basics/lookup'
import { PAPERS } from '@shared/papers/print/options'
import { missingWarning } from '@shared/papers/print/printed'
import { PrintRequest } from '@shared/papers/print/request'
import { readPdf } from '../../support/pdf'
import { armed, imported, printed, squeezed, times } from '../../support/printing'
import { atSea, Game } from '../../support/table'
import { anyDesign, anyName, anyProse } from '../../support/wild-ships'

function refitted(design) {
  const game = atSea(design, { stockOfficers: true })
  const fit = (mod, more = {}) => game.gull('mod.install', { mod, free: true, ...more })
  for (const mod of ['Reinforced Hull', 'Reinforced Hull', 'Reinforced Hull', 'Larger Sails', 'Larger Sails']) fit(mod)
  for (const mod of ['Reinforced Rudder and Anchor', 'Figurehead', 'Glass Bottom']) fit(mod)
  for (const weapon of ['Ballista 1', 'Ballista 1', 'Mangonel 1']) fit('Improved Munitions', { weapon })
  return game
}

describe('a card', () => {
  test('has her figures as they stand', async () => {
    const { text, cards } = await printed(atSea('Warship').damage('Hull', 110).damage('Sails', 35))
    expect(cards).toBe(1)
    for (const words of ['Gull', 'Hull 390/500', 'Sails 65/100', 'Threshold 20', '40 (needs 40)', 'INITIATIVE'])
      expect(text).toContain(words)
  })

  test('shows her speed at each point where it drops', async () => {
    expect((await printed(atSea('Sailing Ship'))).text).toMatch(/Sails 100\/100 40 ft\. 35 ft\. 30 ft\./)
  })

  test('has room for every speed of sails that were enlarged', async () => {
    expect((await printed(refitted('Galley'))).text).toMatch(/Sails 121\/121 45 ft\. 35 ft\. 25 ft\. 15 ft\./)
  })

  test('gives identical weapons a line each and one text', async () => {
    const { text } = await printed(atSea('Galley').damage('Ballista 3', 10))
    expect(text).toMatch(/Ballista 1 50\/50.*Ballista 2 50\/50.*Ballista 3 40\/50.*Ballista 4 50\/50/)
    expect(times(text, '(3d10) piercing')).toBe(1)
  })

  test('shows dashes for a design with nothing but a name', async () => {
    const { text } = await printed(imported({}))
    expect(text).toContain('— Hull —')
    expect(text).not.toMatch(/null|undefined|NaN/)
  })

  test.each(PAPERS)('holds a fully refitted warship or galley on %s', async (paper) => {
    for (const design of ['Warship', 'Galley']) expect((await printed(refitted(design), { paper })).cards).toBe(1)
  })

  test.each([
    [{ kind: 'hull', slowsAt: [] }, 600, 20],
    [{ kind: 'hull', slowsAt: [] }, 5000, 200],
    [{ kind: 'weapon', slowsAt: [] }, 50, 5],
    [{ kind: 'movement', slowsAt: [{ damage: 25 }, { damage: 50 }] }, 140, 25],
  ])('counts %j with %i HP in boxes of %i', (part, maxHp, each) => {
    expect(scaleOf(part, maxHp).each).toBe(each)
  })
})

describe('what does not fit', () => {
  test('12 weapons and 3,000 characters of notes end with the last word', async () => {
    const notes = `${'She leaks a little at the turn of the bilge. '.repeat(67)}Finis`
    const { text, cards } = await printed(armed(12).gull('ship.note', { notes }))
    expect(cards).toBe(2)
    expect(times(text, 'bilge')).toBe(67)
    expect(text).toMatch(/Card 1 of 2 Gull continued.*Finis Card 2 of 2$/)
  })

  test('the longest names there can be stay on the card', async () => {
    const name = '海'.repeat(200)
    const game = imported({
      name,
      crew: 1e6,
      passengers: 1e6,
      components: [{ id: 'hull', kind: 'hull', name, hp: 900 }],
    })
      .run('fleet.add', { name })
      .run('port.add', { name })
      .run('ship.move', { ship: name, fleet: name, port: name })
      .run('ship.rename', { ship: name, name: '鸥'.repeat(200) })
    expect((await printed(game)).text).toContain('900/900')
  })

  test('each of 40 cannon has its line, and each card has their figures', async () => {
    const { text } = await printed(armed(40))
    for (let n = 1; n <= 40; n++) expect(text).toContain(`Cannon ${n} 75/75`)
    for (const card of text.split('Gull continued')) expect(card).toContain('44 (8d10) bludgeoning')
  })
})

describe('pages', () => {
  test.each([
    ['letter', 792, 612],
    ['a4', 841.89, 595.28],
  ])('are right on %s at one card, a full page and one more', async (paper, width, height) => {
    const game = new Game()
    for (const [name, count] of Object.entries({ Gull: 1, Tern: 1, Skua: 2 })) {
      const { pages } = await printed(game.run('ship.add', { name, design: 'Keelboat' }), { paper })
      expect(pages).toMatchObject(Array(count).fill({ width, height }))
      const title = pages.at(-1).texts.find(({ text }) => text === name)
      expect(title.left).toBeCloseTo(name === 'Tern' ? width / 2 + 30 : 30, 1)
    }
  })

  test('hold the fleet and the ships named, each once, and no deleted ship', async () => {
    const game = new Game().run('fleet.add', { name: 'Red' })
    for (const [name, fleet] of Object.entries({ Gull: 'Red', Tern: 'Red', Skua: null, Auk: null }))
      game.run('ship.add', { name, fleet, design: 'Rowboat' })
    game.run('ship.delete', { ship: 'Tern' })
    const names = async (options) => (await printed(game, options)).text.match(/Gull|Tern|Skua|Auk/g)
    expect(await names({})).toEqual(['Gull', 'Skua', 'Auk'])
    expect(await names({ fleet: 'red', ships: ['auk', 'Gull'] })).toEqual(['Gull', 'Auk'])
    await expect(names({ ships: ['Tern'] })).rejects.toThrow('There is no ship called "Tern"')
    await expect(printed(new Game())).rejects.toThrow('no ships to print')
  })

  test('are the same bytes each time', async () => {
    const game = atSea('Warship')
    expect(Buffer.compare((await printed(game)).pdf, (await printed(game)).pdf)).toBe(0)
  })

  test('stop coming when the print is cancelled', async () => {
    const game = new Game()
    for (let n = 0; n < 30; n++) game.run('ship.add', { name: `Boat ${n}`, design: 'Rowboat' })
    await expect(print(game.campaign, PrintRequest.parse({}), { signal: AbortSignal.abort() })).rejects.toThrow(
      'aborted',
    )
  })
})

test("a players' copy is the very file that she would have with no secret", async () => {
  const game = atSea('Keelboat').gull('ship.note', { notes: 'Smells of tar.' })
  const innocent = await printed(game)
  game.gull('ship.note', { secret: 'The cook is a spy.' })
  expect((await printed(game, { secrets: true })).text).toContain('GM ONLY The cook is a spy.')
  expect(Buffer.compare((await printed(game, { players: true })).pdf, innocent.pdf)).toBe(0)
})

describe('lettering', () => {
  test.each([
    'Ágata Őrző Řeka ½',
    'Hải Âu Đỏ',
    'Ἀργώ Θάλασσα',
    'Чайка Їжак',
    '海鸥号',
    'かもめ丸・カモメ',
    '거북선 갈매기',
  ])('%s prints in heading and body', async (name) => {
    const { text, missing } = await printed(imported({ name }).run('ship.note', { ship: name, notes: name }))
    expect(times(squeezed(text), squeezed(name))).toBe(2)
    expect(missing).toEqual([])
  })

  test('a letter first printed with an accent can be searched for later', async () => {
    await printed(imported({ name: 'Ŵ Ź Ĵ Ý' }))
    expect((await printed(imported({ name: 'WZJY' }))).text).toContain('WZJY')
  })

  test('a character that no font has is named, and leaves a mark', async () => {
    const { text, missing } = await printed(imported({ name: 'Kraken 🐙' }))
    expect(text).toContain('\uFFFD')
    expect(missingWarning(missing)).toContain('No font has 🐙 (U+1F419)')
  })
})

describe('any ship', () => {
  test('stays inside her cards, with nothing overlapping, too small or left out', () =>
    fc.assert(
      fc.asyncProperty(
        anyDesign,
        anyName,
        anyProse,
        fc.constantFrom(...PAPERS),
        async (design, place, notes, paper) => {
          const game = imported(design).run('fleet.add', { name: place }).run('port.add', { name: place })
          const ship = active(game.state.ships)[0].id
          game.run('ship.move', { ship, fleet: place, port: place }).run('ship.note', { ship, notes })
          const { text } = await printed(game, { paper })
          const block = game.block(ship)
          // What the join between two cards adds is taken out, so that a text that crosses it reads on.
          const joins = new RegExp(
            `Card\\d+of\\d+${squeezed(block.name).replaceAll('.', '\\.')}continued(?:(?:NOTES|TRAITS|ONHERTURN)continued|N(?:(?!Card).){0,200}?,continued)?`,
            'g',
          )
          const found = squeezed(text).replace(joins, '')
          const parts = block.parts.flatMap((part) => [part.name, part.text, part.prose])
          for (const wanted of [block.name, block.whereLine, ...parts, ...block.sections.map(({ text }) => text)])
            expect(found).toContain(squeezed(wanted))
        },
      ),
      { numRuns: 30 },
    ))

  test('prints whatever characters her notes hold', () =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: 'grapheme', size: 'medium' }), async (notes) => {
        const game = atSea('Rowboat').gull('ship.note', { notes: `${notes} Finis` })
        const { pdf } = await print(game.campaign, PrintRequest.parse({}))
        expect((await readPdf(pdf)).text).toMatch(/Finis$/)
      }),
      { numRuns: 20 },
    ))
})
