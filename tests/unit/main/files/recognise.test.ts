import { gzipSync, strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { recognise } from '@main/files/importing/recognise'
import { ACTORS } from '../../papers/interchange/actors'
import { PLAIN } from '../../papers/interchange/stat-blocks'
import { homebrew } from '../../papers/interchange/vehicles'

const read = (content, name = 'thing.dat') => recognise(Buffer.from(content), name)
const zip = (path) => zipSync({ [path]: strToU8('<x/>') })
const json = JSON.stringify
const actor = (type) => ({ name: 'Brin', type, system: { attributes: { hp: { max: 9 } } } })

test.each([
  ['ships', PLAIN],
  ['ships', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
  ['ships', json(homebrew)],
  ['ships', stringify(ACTORS[0])],
  ['ships', `\`\`\`yaml\n${stringify(ACTORS[0])}\`\`\`\n`],
  ['ledger', zip('xl/workbook.xml')],
  ['ledger', 'Date,Memo,Amount\n1 Hammer,Rope,-4'],
  ['ledger', 'Memo\tIn\tOut\nFreight\t1.200,50 gp\t'],
  ['ledger', 'Date,Memo,Amount\n1 Hammer,Hull to AC 16 and HP 300,-400\n2 Hammer,Crew 12,-24'],
  ['ledger', 'Memo,Amount\nCrew 12,-24\nSpeed 5 refit,-300\nRope,-1'],
  ['calendar', json({ calendars: [{ months: [{ name: 'Ebb', numberOfDays: 40 }] }] })],
  ['calendar', json({ static_data: { year_data: { timespans: [{ name: 'Ebb', length: 40 }] } } })],
  ['character', json(actor('character'))],
  ['character', stringify(actor('character'))],
])('%s is told by its content, whatever its name (%#)', async (kind, content) => {
  for (const name of ['thing.dat', 'thing.csv', 'thing.json']) expect((await read(content, name)).kind).toBe(kind)
})

test.each([
  ['%PDF-1.7\n', /is a PDF.*paste it/],
  [zip('word/document.xml'), /word processor/],
  ['{\\rtf1 Armor Class 15}', /word processor/],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Office file.*save it as .xlsx/],
  [zip('xl/workbook.bin'), /kind of workbook/],
  [zip('boats.json'), /archive. Unpack it/],
  [gzipSync(strToU8('{}')), /archive. Unpack it/],
  [Buffer.from('89504e470d0a1a0a', 'hex'), /is a picture/],
  [json({ format: 'harbormaster', version: 1 }), /campaign, which is opened, not imported/],
  [json({ info: { description: "Azgaar's Fantasy Map Generator output" } }), /is a map/],
  ['Buy rope, and tar.\nAsk Brin, then go.', /no stat block and no table of money/],
  ['# Plans\n[[Saltwick]] is next.', /no stat block/],
  [Buffer.from([1, 0, 2, 0, 200, 7]), /is not text/],
  [' \r\n', /is empty/],
])('a kind that cannot be imported is named (%#)', (content, words) => expect(read(content)).rejects.toThrow(words))

test('a stat block saved by an old Windows editor keeps its letters', async () => {
  const bytes = Buffer.from(PLAIN.replace('Grey Petrel', 'Pétrel').replace('30 tons', '2½ tons'), 'latin1')
  expect((await read(bytes)).found.ships[0].design).toMatchObject({ name: 'Pétrel', cargoTons: 2.5 })
})

describe('YAML', () => {
  test('gives what the same JSON gives, as one document or several', async () => {
    const expected = await read(json(ACTORS))
    const documents = ACTORS.map((each) => `---\n${stringify(each)}`).join('')
    for (const text of [stringify(ACTORS), documents, `# Boats\r\n${documents.replaceAll('\n', '\r\n')}`])
      expect(await read(text)).toEqual(expected)
  })

  test('has its biography read like any other', async () => {
    const text =
      'name: Dunlin\ntype: vehicle\nsystem:\n  details:\n    biography:\n      value: <p>Speed 3 mph, crew 9, and room for 4 more.</p>'
    expect((await read(text)).found.ships[0].design).toMatchObject({ mph: 3, crew: 9, passengers: 4 })
  })

  const head = 'name: Dab\nsystem:\n  a: 1\n'
  const doubling = Array.from({ length: 40 }, (_, step) => `k${step + 1}: &k${step + 1} [*k${step}, *k${step}]\n`)
  test.each([
    [`${head}  b: [1, 2\nc: 3`, /not valid YAML: it goes wrong at line 5/],
    [`${head}b: *nowhere`, /not valid YAML.*nowhere/],
    [`${head}b: ${'['.repeat(100_000)}`, /deeper than the limit of 100/],
    [`${head}b: &b [*b]`, /deeper than the limit of 100/],
    [`${head}k0: &k0 [rope]\n${doubling.join('')}`, /expand to more than the limit/],
    [`${head}b: &b ${'x'.repeat(1_000_000)}\nc: [${'*b,'.repeat(60)}]`, /expand to more than the limit/],
    [`${head}b: &b 1\nc: [${'*b,'.repeat(201)}]`, /limit of 200 YAML aliases/],
    [`${head}b: ${'x'.repeat(2_000_000)}`, /limit of 2 MB/],
  ])('is refused with the cause (%#)', (text, cause) => expect(read(text)).rejects.toThrow(cause))
})

test('text is refused past its limits', async () => {
  await expect(read(`${PLAIN}\n${'rope '.repeat(1_000_000)}`)).rejects.toThrow('limit of 5 MB')
  await expect(read(PLAIN + '\na'.repeat(200_000))).rejects.toThrow('limit of 200,000 lines')
  await expect(read('Punt\nLarge vehicle\nAC 11\nHP 30\n'.repeat(1001))).rejects.toThrow('1,001 vehicles')
})
