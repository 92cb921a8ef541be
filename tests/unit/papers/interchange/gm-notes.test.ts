import { describe, expect, test } from 'vitest'
import { uncorrected } from '@shared/papers/interchange/corrected'
import { findingsOf, type Found } from '@shared/papers/interchange/found'
import { readStatBlocks } from '@shared/papers/interchange/text/read-text'
import { FORMAT } from '@shared/records/campaign'
import { recognise } from '../../../../src-main/files/importing/recognise'

const read = (lines) => (readStatBlocks(`## Gull\n*Huge vehicle*\n${lines}`, 'gull.md') as Found).ships[0]
const HULL = 'Armor Class 15\nHit Points 300\nSpeed 30 ft.\n'
const ATTACK = 'Ranged Weapon Attack: +6 to hit, range 120/480 ft., one target. Hit: 16 (3d10) piercing damage.'
const armed = (heading) => read(`${HULL}### Weapons: ${heading}\nArmor Class 15\nHit Points 50 each\n${ATTACK}`)
const weapons = (ship) => ship.design.components.filter(({ kind }) => kind === 'weapon')
const unread = (ship) => findingsOf(ship, 'odd').flatMap((finding) => finding.unread ?? finding.figure)

test.each([
  ['Cannons (6; 3 per side)', 6, ['3']],
  ['Ballistas (4, fore and aft)', 4, []],
  ['Ballistas (2 port, 2 starboard)', 4, ['2']],
  ['Ballistas (4 on each side)', 8, ['4']],
  ['Four Ballistas', 4, []],
  ['24-pounder Cannons (8)', 8, []],
  ['Ballistas (7 or so)', 1, ['7']],
])('the heading %s', (heading, count, flagged) => {
  const ship = armed(heading)
  expect([weapons(ship).length, unread(ship)]).toEqual([count, flagged])
})

test('weapons are read from short notes, and a number of theirs hides no other', () => {
  const ship = read(
    `${HULL}Crew: 12 (min 5), Cargo: 15 tons\n4x Light cannon: +5 to hit, 300/900, 4d10 bludgeoning\n1x Ballista: +6, 120/480 ft, 3d10 piercing`,
  )
  expect(weapons(ship)).toMatchObject([
    ...Array(4).fill({ name: 'Light cannon', attack: { toHit: 5, range: 300, longRange: 900, damage: '4d10' } }),
    { name: 'Ballista', attack: { toHit: 6, range: 120, longRange: 480, damage: '3d10', damageType: 'piercing' } },
  ])
  expect(unread(ship)).toEqual(['5'])
  expect(unread(read(`${HULL}Crew: 12 (min 5)\n\n***Lucky.*** She rerolls 5 dice.`))).toEqual(['5', '5'])
})

test.each([
  ['Hit Points ~~120~~ 150', { components: [{ hp: 150 }] }],
  ['Hit Points 1 200', { components: [{ hp: 1200 }] }],
  ['Cost 10 000 gp', { price: 1_000_000 }],
  ['Cost 3.5k gp', { price: 350_000 }],
  ['Speed 6 knots', { mph: 6.9 }],
  ['Crew 3 officers, 20 sailors', { crew: 23 }],
  ['Crew 20 crew, 6 passengers', { crew: 20, passengers: 6 }],
  ['Keel/Beam: 250 ft./25 ft.', { length: 250, beam: 25 }],
  ['\n***Ballistas.*** See the rules (DMG, ch. 8).', {}],
])('%s is read, with nothing to check', (line, stats) => {
  const ship = read(`Armor Class 15\n${line}`)
  expect(ship.design).toMatchObject(stats)
  expect(unread(ship)).toEqual([])
})

test('a stat that the GM corrects is no longer to check, and the others still are', () => {
  const { design, findings } = read('Armor Class 15\nHit Points: lots\nCrew: 12 (min 5)')
  const left = (edits) =>
    uncorrected(findings, design, { ...design, ...edits }).flatMap(({ kind, figure }) => (kind === 'odd' ? figure : []))
  expect(left({ crew: 6 })).toEqual(['Hull HP', 'Stat block'])
  expect(left({ crew: 5 })).toEqual(['Hull HP'])
  expect(left({ components: [{ ...design.components[0], hp: 150 }] })).toEqual(['Stat block'])
})

describe('data that we cannot read is named', () => {
  test.each([
    [{ year_len: 90, months: ['A'] }, /kind of calendar .* It reads Fantasy-Calendar/],
    [{ name: 'Us', type: 'group', system: {} }, /cannot import the type "group"\. Harbormaster reads/],
    [{ format: FORMAT, log: [{}] }, /is a Harbormaster campaign/],
    [{ recipes: [1, 2] }, /not a kind of data that Harbormaster knows.* Harbormaster reads/],
  ])('%j', (data, message) => expect(recognise(Buffer.from(JSON.stringify(data)), 'a.json')).rejects.toThrow(message))
})
