import { expect, test } from 'vitest'
import { readImport } from '@shared/papers/interchange/read-import'

function read(value, attributes = {}) {
  const actor = {
    name: 'Dunlin',
    type: 'vehicle',
    system: { attributes, details: { biography: { value } } },
    items: [],
  }
  return readImport(actor, 'dunlin.json').ships[0]
}

const row = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`
const HEADINGS = row('Ship', 'Speed', 'Crew', 'Passengers', 'Cargo (Tons)', 'Cost')
const DUNLIN = row('Dunlin', '2½ mph', 12, 6, 1.5, '4,000 gp')
const PAIRS = [
  ['Speed', '2 1/2 mph'],
  ['Crew', 12],
  ['Passengers', 6],
  ['Cargo', '1.5 tons'],
  ['Cost', '4,000 gp'],
]
const each = (write, between = '') => PAIRS.map(([label, figure]) => write(label, figure)).join(between)

test.each([
  ['a table with a row for each', `<table>${each(row)}</table>`],
  ['a table with a column for each', `<table>${HEADINGS}${DUNLIN}</table>`],
  ['a list of terms', `<dl>${each((label, figure) => `<dt>${label}</dt><dd>${figure}</dd>`)}</dl>`],
  ['one line', each((label, figure) => `${label}: ${figure}`, '; ')],
  ['dashes', each((label, figure) => `${label} – ${figure}`, '<br>')],
  ['colons with no space', each((label, figure) => `<b>${label}</b>:${figure}`, '<br>')],
  [
    'a stat block',
    'Creature Capacity 12 crew, 6 passengers<br>Cargo Capacity 1-1/2 tons<br>Travel Pace 2 1⁄2 mph<br>Price 4,000 gp',
  ],
  ['tons and pounds', 'Crew: 12, Passengers: 6<br>Cargo: 1 ton and 1,000 lb.<br>Speed: 2-1/2 mph<br>Cost: 4,000 gp'],
])('her figures are the same in %s', (_, biography) =>
  expect(read(biography).design).toMatchObject({ mph: 2.5, crew: 12, passengers: 6, cargoTons: 1.5, price: 400_000 }),
)

test('a table of several ships gives her no figures', () =>
  expect(read(`<table>${HEADINGS}${DUNLIN}${DUNLIN}</table>`).design).toMatchObject({ crew: null, mph: null }))

test.each([
  ['Cargo: 10-20 tons', 'Cargo', 'cargoTons'],
  ['Cargo: 1 200 lb.', 'Cargo', 'cargoTons'],
  ['Cargo: 3/100 tons', 'Cargo', 'cargoTons'],
  ['Pace: 2 to 4 mph', 'Pace', 'mph'],
  ['Speed: 2,5 mph', 'Pace', 'mph'],
  ['Crew: 1 200', 'Crew', 'crew'],
])('%s is marked as odd, and no part of it is taken for the whole', (line, figure, field) => {
  const { design, findings } = read(line)
  expect(design[field]).toBeNull()
  expect(findings).toContainEqual(expect.objectContaining({ kind: 'odd', figure, original: line }))
})

test("the hull's figures are read where their fields are empty, and she is undamaged", () => {
  const biography = 'Armor Class 14<br>Hit Points 250 (damage threshold 10)'
  const told = read(biography, { hp: { value: 0, max: 0 } })
  expect([told.design.components[0], told.damage]).toEqual([
    expect.objectContaining({ ac: 14, hp: 250, threshold: 10 }),
    {},
  ])
  const filledIn = read(biography, { ac: { flat: 16 }, hp: { value: 90, max: 90 } })
  expect(filledIn.design.components[0]).toMatchObject({ ac: 16, hp: 90, threshold: null })
})

test('opening lines that only repeat her figures are dropped, and any that differ are kept', () => {
  const figures = 'Speed: 3 mph<br>Crew: 12<br>HP: 90<br>Cost: 4,000 GP'
  const traits = (biography, max) => read(biography, { hp: { max } }).design.traits.map((trait) => trait.text)
  expect(traits(figures, 90)).toEqual([])
  expect(traits(`${figures}<p>She leaks.</p>`, 90)).toEqual(['She leaks.'])
  expect(traits(figures, 120)).toEqual(['HP: 90\nCost: 4,000 GP'])
})
