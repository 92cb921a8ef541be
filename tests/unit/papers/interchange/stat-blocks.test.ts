import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { recognise } from '@main/files/importing/recognise'
import { importAll } from '@shared/campaign/import-all'
import { findingsOf, importOf } from '@shared/papers/interchange/found'
import { sourceLines, subjectOf } from '@shared/papers/interchange/original'
import { readStatBlocks } from '@shared/papers/interchange/text/read-text'
import { Game } from '../../support/table'
import { markdown, PLAIN } from './stat-blocks'

const found = async (text) => (await recognise(Buffer.from(text), 'Pasted text')).found
const ships = (text) => readStatBlocks(text, 'Pasted text').ships
const doubts = (ship) => findingsOf(ship, 'odd').map(({ figure, outcome }) => `${figure}: ${outcome}`)

/** All of a design but its wording. */
const statsOf = ({ design: { traits: _traits, actions: _actions, source: _source, components, ...design } }) => ({
  ...design,
  components: components.map(({ text: _text, ...part }) => part),
})
const rows = ({ design }) => design.components.map(({ kind, name, ac, hp }) => [kind, name, ac, hp])

/** As a PDF's column breaks it. */
const wrapped = (text, width) => text.replace(new RegExp(`(?=.{${width}}.)(.{1,${width}}) `, 'g'), '$1\n')

test('plain text gives every stat, with nothing to check', () => {
  const [ship] = ships(PLAIN)
  const sling = {
    name: 'Fire Sling',
    ac: 14,
    hp: 35,
    attack: { toHit: 5, range: 150, longRange: 600, minimumRange: 30, damage: '4d6' },
  }
  expect(ship.design).toMatchObject({
    ...{
      name: 'Grey Petrel',
      size: 'Gargantuan',
      length: 70,
      beam: 20,
      crew: 12,
      passengers: 8,
      cargoTons: 30,
      mph: 4,
    },
    abilities: { str: 18, dex: 8, con: 16, int: 0, wis: 0, cha: 0 },
    immunities: ['poison', 'psychic'],
    conditionImmunities: ['blinded', 'charmed', 'deafened', 'frightened', 'paralyzed', 'poisoned', 'prone'],
    shortHanded: 'weapons',
    components: [
      { kind: 'hull', ac: 15, hp: 220, threshold: 12 },
      { kind: 'control', name: 'Helm', ac: 17, hp: 45 },
      { name: 'Sails', hp: 80, movement: { speed: 40, intoWind: 15, withWind: 55, loss: { feet: 10, perDamage: 20 } } },
      sling,
      sling,
    ],
  })
  expect(ship.findings.filter(({ kind }) => kind !== 'read')).toEqual([])
})

describe('the same ship comes from', () => {
  const quoted = (text) => text.replace(/^/gm, '> ')
  test.each(
    Object.entries({
      Markdown: markdown(),
      'Homebrewery V3': `\`\`\`metadata\ntitle: Boats 3\n\`\`\`\n\n\`\`\`css\n.page { top: 5px }\n\`\`\`\n\n{{monster,frame,wide\n${markdown('**$1** :: $2')}\n}}\n\\page\n{{pageNumber,auto}}`,
      'a legacy brew': `<style>\n.phb { width: 210mm }\n</style>\n\n___\n${quoted(markdown())}\n\n\\page`,
      'GM Binder': `___\n___\n${quoted(markdown('- **$1:** $2')).replace('> ### Hull', '\n\\columnbreak\n\n___\n> ### Hull')}\n\n<div class='pageNumber auto'></div>\n\\pagebreakNum`,
      'an Obsidian callout': `---\ntags: [ship, 5e]\n---\n%% draft 2 %%\n> [!info]- Grey Petrel\n${quoted(markdown('**$1**: $2').replace('## Grey Petrel\n', '').replace('4d6', '`dice: 4d6|avg`').replace('prone', '[[Conditions#Prone|prone]]'))}`,
      'a table of labels': markdown('| **$1** | $2 |'),
      'HTML in Markdown': markdown('<b>$1</b> $2<br>'),
      'a saved web page': `<!DOCTYPE html><html><head><title>Boats 5</title></head><body>${PLAIN.replace(/^.*$/gm, '<p>$&</p>')}`,
      'a web page, with each value under its label': PLAIN.replace(
        /^(Armor Class|Hit Points|Cargo Capacity) /gm,
        '$1\n',
      )
        .replace(/^STR.*\n.*/m, 'STR\n18\n(+4)\nDEX\n8\n(-1)\nCON\n16 (+3)\nINT\n0\nWIS\n0\nCHA\n0')
        .replaceAll('\n', '\n\n'),
      'a PDF': wrapped(PLAIN, 44)
        .replace('Grey Petrel', 'GREY PETREL')
        .replaceAll('fi', 'ﬁ')
        .replace(/-(?=\d)/g, '−')
        .replace('bludgeoning', 'bludgeon-\ning')
        .replace('paralyzed', 'para\u00AD\nlyzed')
        .replace('Hit Points 45', '\n187\nAPPENDIX B | BOATS\n\n\fHit Points 45'),
      'one long line': PLAIN.replace('\nActions', '').replace('\nHull', '').replaceAll('\n', ' '),
      Windows: `\uFEFF${markdown().replaceAll('\n', '\r\n').replaceAll(' ft.', '\u00A0ft.')}`,
    }),
  )('%s', async (_, text) => {
    const read = (await found(text)).ships
    expect(read.map(statsOf)).toEqual(ships(PLAIN).map(statsOf))
    expect(doubts(read[0])).toEqual([])
  })

  test('a column of any width', () =>
    fc.assert(
      fc.property(fc.integer({ min: 38, max: 120 }), (width) => {
        expect(ships(wrapped(PLAIN, width)).map(statsOf)).toEqual(ships(PLAIN).map(statsOf))
      }),
    ))
})

test('the 2018 layout has locomotion, and oars that steer', () => {
  const [punt] = ships(
    `Punt\nLarge vehicle (12 ft. by 4 ft.)\nHull\nArmor Class 11\nHit Points 30\nControl and Movement: Oars\nArmor Class 12\nHit Points 20\nLocomotion (water) oars, speed 15 ft.\nOn its turn, the punt can move.`,
  )
  expect(punt.design.components[1].movement).toMatchObject({ means: 'oars', speed: 15, steers: true })
  expect(punt.design.actions).toEqual([{ name: '', text: 'On its turn, the punt can move.' }])
})

test.each([
  ['side by side', (left, right) => `${left} ${right}`],
  ['in a table', (left, right) => `| ${left} | ${right} |`],
  ['between tabs', (left, right) => `${left}\t${right}`],
])('the Spelljammer layout has its stats %s', (_, row) => {
  const block = (name) =>
    [
      name,
      row('Armor Class: 16 (wood)', 'Cargo: 7 tons'),
      row('Hit Points: 210', 'Crew: 6'),
      row('Damage Threshold: 14', 'Keel/Beam: 90 ft./25 ft.'),
      row('Speed: fly 45 ft. (5½ mph)', 'Cost: 18,000 gp'),
      '2 Bolt Throwers (Crew: 3 Each)',
      'Armor Class: 15',
      'Hit Points: 40',
      'Bolt. Ranged Weapon Attack: +7 to hit, range 100/400 ft., one target. Hit: 13 (3d8) piercing damage.',
    ].join('\n')
  const both = ships(`${block('Gnat Ship')}\n${block('Midge Ship')}`)
  const thrower = { name: 'Bolt Thrower', hp: 40, attack: { toHit: 7, crew: 3, damage: '3d8' } }
  const stats = { cargoTons: 7, crew: 6, length: 90, beam: 25, mph: 5.5, price: 1_800_000 }
  const components = [
    { ac: 16, hp: 210, threshold: 14 },
    thrower,
    thrower,
    { movement: { speed: 45, medium: 'space' } },
  ]
  expect(both.map(({ design }) => design)).toMatchObject(
    ['Gnat Ship', 'Midge Ship'].map((name) => ({ name, ...stats, components })),
  )
})

test('the 2024 layout has short labels, one list of immunities and attacks among the actions', () => {
  const [ship] = ships(
    `Tern\nHuge Vehicle\nAC 14 Initiative +1 (11)\nHP 120 (damage threshold 8)\nSpeed 10 ft., Swim 35 ft.\nMOD SAVE MOD SAVE MOD SAVE\nStr 17 +3 +3 Dex 12 +1 +1 Con 15 +2 +2\nInt 1 −5 −5 Wis 3 −4 −4 Cha 2 −4 −4\nImmunities Poison, Psychic; Charmed, Prone\nTraits\nShallow Draft. She can cross a ford.\nActions\nDart Rack. Ranged Attack Roll: +4, range 60/240 ft. Hit: 9 (2d8) Piercing damage.`,
  )
  expect(ship.design).toMatchObject({
    abilities: { str: 17, dex: 12, con: 15, int: 1, wis: 3, cha: 2 },
    immunities: ['poison', 'psychic'],
    conditionImmunities: ['charmed', 'prone'],
    traits: [{ name: 'Shallow Draft', text: 'She can cross a ford.' }],
    components: [
      { ac: 14, hp: 120, threshold: 8 },
      { name: 'Dart Rack', attack: { toHit: 4, longRange: 240, damage: '2d8' } },
      { movement: { speed: 10 } },
      { movement: { speed: 35, medium: 'water' } },
    ],
  })
})

test.each([' | ', '\t'])('a table has a ship in each row (%#)', async (between) => {
  const table = [
    'Ship,Speed,Crew,Passengers,Cargo (Tons),AC,HP,Damage Threshold,Cost',
    'Wherry,1½ mph,2,5,1/2,12,60,—,90 GP',
    'Hoy,3 mph,8,—,40,15,200,10,6000 GP',
  ]
  expect((await found(table.join('\n').replaceAll(',', between))).ships.map(({ design }) => design)).toMatchObject([
    {
      name: 'Wherry',
      mph: 1.5,
      crew: 2,
      cargoTons: 0.5,
      price: 9000,
      components: [{ ac: 12, hp: 60, threshold: null }, { movement: { speed: 15 } }],
    },
    { name: 'Hoy', passengers: null, price: 600_000, components: [{ hp: 200, threshold: 10 }, {}] },
  ])
})

test('a block written by hand has its weapons on a line each', async () => {
  const [ship] = (
    await found(
      `The Salt Cat\nAC: 13, HP: 150, Speed: 30ft\nCrew: 10\nBallista (2): +5 to hit, Ranged 150/600ft, 3d10 piercing damage\nHarpoon - +4 to hit, range 40 ft, 2d6 piercing damage`,
    )
  ).ships
  expect(ship.design).toMatchObject({ name: 'The Salt Cat', crew: 10 })
  expect(
    ship.design.components.map(({ name, hp, attack, movement }) => [name, hp ?? attack?.range ?? movement.speed]),
  ).toEqual([
    ['Hull', 150],
    ['Ballista', 150],
    ['Ballista', 150],
    ['Harpoon', 40],
    ['Movement', 30],
  ])
})

test.each([
  ['its properties', '---\nname: Dab\nac: 12\nhp: 70\ncrew: 3\n---\nA flat boat.'],
  ["a plugin's fields", '```statblock\nname: Dab\nac: 12\nhp: 70\ncrew: 3\nstats: [10, 9, 8, 0, 0, 0]\n```'],
  ['a section under her name', '# Dab\nA flat boat.\n## Decks\nOne.\n## Statistics\n**AC** 12\n**HP** 70\n**Crew** 3'],
])('an Obsidian note may have her stats in %s', async (_, note) =>
  expect((await found(note)).ships).toMatchObject([
    { design: { name: 'Dab', crew: 3, components: [{ ac: 12, hp: 70 }] } },
  ]),
)

test.each(['**$1**', '$1:'])('each component may be on one line (%#)', (mark) => {
  const block = (name) =>
    `## ${name}\n[Hull] AC 14, HP 200 (damage threshold 10)\n[Sails] AC 12, HP 80, Speed 35 ft.\n[Crew] 8`
  const both = ships(`${block('Ann')}\n\n${block('Bess')}`.replace(/\[(\w+)\]/g, mark))
  const components = [
    { ac: 14, hp: 200, threshold: 10 },
    { name: 'Sails', hp: 80, movement: { speed: 35 } },
  ]
  expect(both.map(({ design }) => design)).toMatchObject(['Ann', 'Bess'].map((name) => ({ name, crew: 8, components })))
})

test('a brew gives each of its ships and creatures, and leaves out its story', async () => {
  const eel =
    '## Eel\n*Large beast, unaligned*\n- **Armor Class** 12\n- **Hit Points** 19\n### Actions\n***Bite.*** *Melee Weapon Attack:* +3 to hit. *Hit:* 4 (1d8) piercing damage.'
  const read = await found(
    `# Boats\nThe harbour is old.\n\n${markdown()}\n\n## The Reef\nThe toll is 77 gp.\n\n${eel}\n\n${markdown().replace('Grey', 'Black')}`,
  )
  expect(read.ships.map(rows)).toEqual([rows(ships(PLAIN)[0]), rows(ships(PLAIN)[0])])
  expect(read.ships.map(({ design }) => design.name)).toEqual(['Grey Petrel', 'Black Petrel'])
  expect(read.left).toEqual(['the text outside the stat blocks'])
  expect(doubts(read.ships[0])).toEqual(['Text outside the stat block: Left out: 77'])
  expect([read.extras, (await found(eel)).extras]).toMatchObject([[{ kind: 'creature' }], [{ kind: 'creature' }]])
})

describe('what reaches no stat', () => {
  test('is in the default report, and marked in the source', async () => {
    const read = await found(
      PLAIN.replace('Cargo', 'Turning Circle 333 ft.\nCargo').replace('Hit Points 45', 'Hit Points 45\nHit Points 66'),
    )
    const report = importAll(new Game().campaign, read)
    expect(report).toContain('333')
    expect(report).toMatch(/no heading.*HP 66/)
    const [{ original, findings }] = read.ships
    expect(sourceLines(original, findings).filter(({ isDoubtful }) => isDoubtful)).toContainEqual({
      text: 'Turning Circle 333 ft.',
      isDoubtful: true,
    })
  })

  test('is flagged wherever in the block it stands', () => {
    const lines = PLAIN.split('\n')
    for (const stray of ['Ballast 7,431 stones', 'It spits. Ranged Weapon Attack: +19 to hit. Hit: 9d12 acid damage.'])
      for (let place = 2; place <= lines.length; place++) {
        const [ship] = ships([...lines.slice(0, place), stray, ...lines.slice(place)].join('\n'))
        const isHeld = ship.design.components.some(({ attack }) => attack?.damage === '9d12')
        expect(isHeld || /7,431|9d12/.test(JSON.stringify(findingsOf(ship, 'odd'))), `${stray} at ${place}`).toBe(true)
      }
  })

  test('leads to the component that it is about', () => {
    const [{ design }] = ships(PLAIN)
    expect(subjectOf({ figure: 'Fire Sling bonus to hit' }, design)).toEqual({
      part: 'Fire Sling',
      stat: 'bonus to hit',
    })
    expect(subjectOf({ figure: 'Crew' }, design)).toEqual({ stat: 'Crew' })
  })
})

test.each([
  '### Secrets\nShe is stolen.',
  '### Secrets\n#### Papers\nShe is stolen.',
  '> [!secret]\n> She is stolen.',
  '***GM only.*** She is stolen.',
])('a secret stays secret (%#)', (secret) => {
  const [ship] = ships(`${markdown()}\n\n${secret}`)
  expect(ship.secret).toContain('She is stolen.')
  expect(JSON.stringify(ship.design)).not.toContain('stolen')
})

test('any mixture of lines gives ships that can be imported, or none', () => {
  const pieces = [
    ...PLAIN.split('\n'),
    ...markdown().split('\n'),
    'Pace 0',
    'Crew 9999999999 of 0',
    'Hold 1 of',
    'Quality +999',
    'Hit Points 9/3',
    'Hit Points 99999999999999999999/5',
    'Hull Section: Glass',
    'Weapon: 0–0',
    'Weapons: Guns (0)',
    '===',
    '```',
    '}}',
    '| AC | HP |',
    '|',
    'Source: x',
    `# ${'N'.repeat(300)}`,
  ]
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom('\n', '\n', '\n\n', ' ')), {
        maxLength: 40,
        size: 'max',
      }),
      (lines) => {
        const read = readStatBlocks(lines.flat().join(''), 'Pasted text')
        if (typeof read !== 'string')
          expect(Object.keys(new Game().run('ships.import', importOf(read.ships)).state.ships)).toHaveLength(
            read.ships.length,
          )
      },
    ),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 200) },
  )
})
