import { inflateSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { holdPicture } from '@main/files/pictures'
import { print } from '@main/print/print'
import { active } from '@shared/basics/lookup'
import { PAPERS } from '@shared/papers/print/options'
import { handoutJob } from '@shared/papers/print/print-job'
import { PrintRequest } from '@shared/papers/print/request'
import { faultsOnPaper, FRAMES, readPdf } from '../../support/pdf'
import { armed, bytesOf, imported, printed, SHIP_LAYOUTS, squeezed, times } from '../../support/printing'
import { atSea, inPort } from '../../support/table'
import { anyDesign, anyName, anyProse } from '../../support/wild-ships'

describe.each(SHIP_LAYOUTS)('%s', (layout) => {
  test.each(PAPERS)('with 12 weapons and 3,000 characters of notes has the last word, on %s', async (paper) => {
    const notes = `${'She leaks a little at the turn of the bilge. '.repeat(67)}Finis`
    const { text } = await printed(armed(12).gull('ship.note', { notes }), { layout, paper })
    expect(times(text, 'bilge')).toBe(67)
    expect(text).toContain('Finis')
  })

  test('holds a 120-character name, 40 cannon and 5,000 HP', async () => {
    const name = 'The Most Serene and Terrible Vengeance of the Drowned Queen '.repeat(2).trim()
    const { text } = await printed(armed(40).gull('ship.rename', { name }), { layout })
    expect(text).toContain(name)
    expect(text).toContain('5,000/5,000')
    expect(text).toMatch(/Cannon (\d+–)?40/)
  })

  test('takes a design with nothing but a name', async () => {
    expect((await printed(imported({}), { layout })).text).not.toMatch(/null|undefined|NaN/)
  })

  test.each(['Ágata Őrző Řeka ½', 'Θάλασσα Чайка 海鸥号 かもめ'])('prints %s in heading and body', async (name) => {
    const { text, missing } = await printed(imported({ name }).run('ship.note', { ship: name, notes: name }), {
      layout,
      backs: 'none',
    })
    expect(times(squeezed(text), squeezed(name))).toBe(2)
    expect(missing).toEqual([])
  })

  test('shows her as she is now, or undamaged', async () => {
    const game = atSea('Warship').damage('Hull', 110).damage('Sails', 35).gull('crew.set', { count: 3 })
    expect((await printed(game, { layout })).text).toContain('390/500')
    expect(await bytesOf(game, { layout, undamaged: true })).toEqual(await bytesOf(atSea('Warship'), { layout }))
  })
})

test('any ship stays in her frames in every layout, and no letter of hers is lost', () =>
  fc.assert(
    fc.asyncProperty(anyDesign, anyName, anyProse, fc.constantFrom(...PAPERS), async (design, other, notes, paper) => {
      const game = imported(design).run('fleet.add', { name: other }).run('port.add', { name: other })
      const ship = active(game.state.ships)[0].id
      game.run('ship.move', { ship, fleet: other, port: other }).run('ship.note', { ship, notes })
      game
        .run('person.add', { name: other, ship, role: 'captain' })
        .run('shares.set', { ship, owners: { [`O${other}`]: 1 } })
      const { name, parts, sections } = game.block(ship)
      const wanted = [
        name,
        ...new Set(parts.map((part) => part.prose)),
        ...sections.filter(({ key }) => key !== 'officers').map(({ text }) => text),
      ].join('')
      for (const layout of ['poker', 'sheet', 'stat-block']) {
        const { text } = await printed(game, { layout, paper })
        // No word of ours has these letters, and repeated headings can only add to them.
        for (const letter of 'éŐжλ海の') expect(times(text, letter)).toBeGreaterThanOrEqual(times(wanted, letter))
      }
      for (const layout of ['officers', 'roster', 'deed']) await printed(game, { layout, paper })
    }),
    { numRuns: 12 },
  ))

test('every ship of the books fits one poker card', async () => {
  for (const design of ['Airship', 'Galley', 'Keelboat', 'Longship', 'Sailing Ship', 'Warship', 'Galleon'])
    expect([design, (await printed(atSea(design, { stockOfficers: true }), { layout: 'poker' })).cards]).toEqual([
      design,
      1,
    ])
})

test('a sheet has her officers, refits, hold, owners and chest', async () => {
  const game = inPort('Warship', { owners: { Ada: 3, Bo: 1 }, chest: '2,000 gp' })
    .run('person.add', {
      name: 'Brin',
      abilities: { str: 16 },
      proficiencies: ["carpenter's tools"],
      ship: 'Gull',
      role: 'bosun',
    })
    .gull('mod.install', { mod: 'Reinforced Hull' })
    .gull('store.buy', { item: 'Raw Repair Material', quantity: 20 })
    .gull('ship.note', { secret: 'The cook is a spy.' })
  const { text, pages } = await printed(game, { layout: 'sheet', secrets: true })
  expect(pages).toHaveLength(1)
  for (const words of [
    'Bosun Brin +5',
    'Reinforced Hull Hull AC +1',
    'Raw Repair Material 20 2 tons',
    'Ada 3 of 4',
    'CHEST 400 gp',
    'a spy',
  ])
    expect(text).toContain(words)
})

describe('officer cards', () => {
  const withBosun = (level) =>
    atSea('Keelboat').run('person.add', {
      name: 'Brin',
      level,
      abilities: { str: 16, dex: 14, cha: 12 },
      proficiencies: ["carpenter's tools", 'water vehicles'],
      ship: 'Gull',
      role: 'bosun',
      also: ['pilot'],
    })

  test.each([
    [4, '+5', '1d4+1', '1d6+2'],
    [5, '+6', '1d6+1', '2d6+2'],
    [10, '+7', '1d8+1', '3d6+2'],
    [20, '+9', '1d10+1', '4d6+2'],
  ])('at level %i check at %s and mend %s or %s', async (level, check, ordered, emergency) => {
    const { text, cards } = await printed(withBosun(level), { layout: 'officers' })
    expect(cards).toBe(2)
    for (const words of [
      `${check} Hazard`,
      `repair ${ordered} HP`,
      `repair ${emergency} HP`,
      `Roll +${Number(check) - 1} (Dex, water vehicles) against DC 15`,
    ])
      expect(text).toContain(words)
  })

  test('follow the house rules and the books that are on', async () => {
    const game = withBosun(1).run('rule.set', { rule: 'officers.actions.full-sail.check.dc', value: 18 })
    expect((await printed(game, { layout: 'officers' })).text).toContain('(Cha, water vehicles) against DC 18')
    game.run('rulebook.set', { book: 'naval-combat', on: false })
    expect((await printed(game, { layout: 'officers' })).text).not.toContain('Full Sail')
  })

  test('of a ship with nobody named are one of each role, with all twelve actions', async () => {
    const { text, cards } = await printed(atSea('Keelboat'), { layout: 'officers' })
    expect([cards, times(text, 'Used, until'), times(text, 'until a long rest')]).toEqual([8, 12, 3])
    expect(text).not.toMatch(/[{}]|undefined|NaN/)
  })
})

test('a table of any cells keeps to the page, loses nothing, and repeats its head', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 8 }),
      fc.array(fc.array(anyProse, { maxLength: 8 }), { maxLength: 12 }),
      async (count, cells) => {
        const columns = Array.from({ length: count }, (_, n) => ({
          label: `Head${n}`,
          kind: [undefined, 'figures', 'name'][n % 3],
        }))
        const rows = [['x'], ...cells].map((row) => row.slice(0, count))
        const job = handoutJob({ kind: 'Log', title: 'T', subtitle: '', sections: [{ kind: 'table', columns, rows }] })
        const read = await readPdf(
          (
            await print({ ...job, request: PrintRequest.parse({}), count: 1 }, [
              { pieces: [...job.pieces], pictures: {} },
            ])
          ).pdf,
        )
        expect(faultsOnPaper(read, FRAMES.page)).toEqual([])
        expect(times(read.text, 'HEAD0')).toBe(read.pages.length)
        for (const letter of 'éжの') expect(times(read.text, letter)).toBe(times(rows.flat().join(''), letter))
      },
    ),
    { numRuns: 15 },
  ))

test('ink-saving uses nothing but greys, and fills nothing large with them', async () => {
  const game = atSea('Longship')
    .damage('Hull', 100)
    .run('fleet.add', { name: 'Red', colour: '#ff0000' })
    .gull('ship.move', { fleet: 'Red' })
  const coloursOf = async (options) => {
    const streams = [...(await bytesOf(game, options)).toString('latin1').matchAll(/\nstream\n(.*?)\nendstream/gs)]
    const operators = streams
      .map(([, packed]) => inflateSync(Buffer.from(packed, 'latin1')).toString('latin1'))
      .join(' ')
    return {
      tints: operators.match(/(?<![\d.])([\d.]+) (?!\1 \1 )[\d.]+ [\d.]+ (rg|RG)\b/g) ?? [],
      fills: operators.match(/0 0 0 rg [-\d. ]+ re/g) ?? [],
    }
  }
  for (const layout of [...SHIP_LAYOUTS, 'deed', 'roster']) {
    expect((await coloursOf({ layout })).tints).not.toEqual([])
    expect(await coloursOf({ layout, inkSaving: true })).toEqual({ tints: [], fills: [] })
  }
})

test('her own picture is in the file once, unless drawings are asked for', async () => {
  const game = atSea('Keelboat')
  const png = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC',
    'base64',
  )
  game.gull('ship.picture', { picture: { sha256: holdPicture(game.campaign, png), width: 1, height: 1 } })
  const images = async (options) => times((await bytesOf(game, options)).toString('latin1'), '/Subtype /Image')
  for (const layout of [...SHIP_LAYOUTS, 'deed']) expect(await images({ layout, copies: 3 })).toBe(1)
  expect(await images({ drawings: true })).toBe(0)
})
