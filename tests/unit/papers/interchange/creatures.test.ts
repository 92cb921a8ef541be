import { expect, test } from 'vitest'
import { importAll } from '@shared/campaign/import-all'
import { attackIn } from '@shared/papers/interchange/creatures/attack'
import { withMultiattack } from '@shared/papers/interchange/creatures/multiattack'
import { readImport } from '@shared/papers/interchange/read-import'
import { readStatBlocks } from '@shared/papers/interchange/text/read-text'
import { Game } from '../../support/table'

const EEL = {
  ...{ name: 'Wreck Eel', size: 'Large', creatureType: 'monstrosity', ac: 13, hp: 45, cr: 0.5 },
  ...{ speeds: { walk: 5, swim: 40 }, abilities: { str: 16, dex: 14, con: 12 }, saves: { dex: 4 } },
  ...{ resistances: ['cold'], conditionImmunities: ['prone'], attacksPerTurn: 2 },
  attacks: [
    {
      name: 'Bite',
      toHit: 5,
      damage: '2d6+3',
      damageType: 'piercing',
      reach: 10,
      times: 2,
      extra: { damage: '1d4', damageType: 'poison' },
    },
  ],
}

const MARKDOWN = `> ## Wreck Eel
> *Large monstrosity, unaligned*
> ___
> - **Armor Class** 13 (natural armor)
> - **Hit Points** 45 (7d10 + 7)
> - **Speed** 5 ft., swim 40 ft.
> ___
> |STR|DEX|CON|INT|WIS|CHA|
> |:---:|:---:|:---:|:---:|:---:|:---:|
> |16 (+3)|14 (+2)|12 (+1)|2 (−4)|10 (+0)|4 (−3)|
> ___
> - **Saving Throws** Dex +4
> - **Damage Resistances** cold
> - **Condition Immunities** prone
> - **Senses** darkvision 60 ft.
> - **Challenge** 1/2 (100 XP)
> ___
> ***Slippery.*** The eel slides out of any net.
>
> ### Actions
> ***Multiattack.*** The eel makes two bite attacks.
>
> ***Bite.*** *Melee Weapon Attack:* +5 to hit, reach 10 ft., one target. *Hit:* 10 (2d6 + 3) piercing damage plus 2 (1d4) poison damage.`

const PASTED = `Wreck Eel
Large monstrosity, unaligned
Armor Class 13 (natural armor)
Hit Points 45 (7d10 + 7)
Speed 5 ft., swim 40 ft.
STR DEX CON INT WIS CHA
16 (+3) 14 (+2) 12 (+1) 2 (−4) 10 (+0) 4 (−3)
Saving Throws Dex +4
Damage Resistances cold
Condition Immunities prone
Senses darkvision 60 ft.
Challenge 1/2 (100 XP)
Slippery. The eel slides out of any net.
Actions
Multiattack. The eel makes two bite attacks.
Bite. Melee Weapon Attack: +5 to hit, reach 10 ft., one
target. Hit: 10 (2d6 + 3) piercing damage plus 2 (1d4)
poison damage.`

const PASTED_2024 = `Wreck Eel
Large Monstrosity, Unaligned
AC 13 Initiative +2 (12)
HP 45 (7d10 + 7)
Speed 5 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 16 +3 +3 Dex 14 +2 +4 Con 12 +1 +1
Int 2 −4 −4 Wis 10 +0 +0 Cha 4 −3 −3
Resistances Cold
Immunities Prone
Senses Darkvision 60 ft.
CR 1/2 (XP 100; PB +2)
Traits
Slippery. The eel slides out of any net.
Actions
Multiattack. The eel makes two Bite attacks.
Bite. Melee Attack Roll: +5, reach 10 ft. Hit: 10 (2d6 + 3)
Piercing damage plus 2 (1d4) Poison damage.`

const FIVETOOLS = {
  ...{
    name: 'Wreck Eel',
    size: ['L'],
    type: { type: 'monstrosity' },
    ac: [{ ac: 13 }],
    hp: { average: 45 },
    cr: '1/2',
  },
  ...{ speed: { walk: 5, swim: { number: 40 } }, str: 16, dex: 14, con: 12, save: { dex: '+4' } },
  ...{ resist: ['cold', { resist: ['piercing'], note: 'from nonmagical attacks' }], conditionImmune: ['prone'] },
  action: [
    { name: 'Multiattack', entries: ['The eel makes two bite attacks.'] },
    {
      name: 'Bite',
      entries: [
        '{@atkr m} {@hit 5}, reach 10 ft. {@h}10 ({@damage 2d6 + 3}) Piercing damage plus 2 ({@damage 1d4}) Poison damage.',
      ],
    },
  ],
}

const FOUNDRY = {
  ...{ name: 'Wreck Eel', type: 'npc' },
  system: {
    abilities: { str: { value: 16 }, dex: { value: 14, proficient: 1 }, con: { value: 12 } },
    attributes: {
      ac: { calc: 'natural', flat: 13 },
      hp: { max: 45 },
      movement: { walk: 5, swim: 40, fly: 0, units: 'ft' },
    },
    details: { cr: 0.5, type: { value: 'monstrosity' } },
    traits: { size: 'lg', dr: { value: ['cold'] }, ci: { value: ['prone'] } },
  },
  items: [
    {
      name: 'Multiattack',
      type: 'feat',
      system: { description: { value: '<p>The eel bites. It attacks twice.</p>' } },
    },
    {
      name: 'Bite',
      type: 'weapon',
      system: {
        actionType: 'mwak',
        range: { value: 10 },
        damage: {
          parts: [
            ['2d6 + @mod', 'piercing'],
            ['1d4', 'poison'],
          ],
        },
      },
    },
  ],
}

test.each([
  ['Markdown', () => readStatBlocks(MARKDOWN, 'eel')],
  ['pasted text', () => readStatBlocks(PASTED, 'eel')],
  ['pasted text in the 2024 layout', () => readStatBlocks(PASTED_2024, 'eel')],
  ['a 5etools list', () => readImport({ monster: [FIVETOOLS] }, 'eel')],
  ['one 5etools monster', () => readImport(FIVETOOLS, 'eel')],
  ['Foundry', () => readImport(FOUNDRY, 'eel')],
])('a creature is read from %s, and imported only once', (_, read) => {
  const game = new Game()
  for (const found of [read(), read()]) importAll(game.campaign, found)
  expect(Object.values(game.state.creatures)).toMatchObject([EEL])
})

test('a missing AC or HP is flagged', () => {
  const { findings } = readImport({ monster: [{ name: 'Wisp', hp: { special: 'half its master’s' } }] }, 'wisp')
    .extras[0]
  expect(findings.filter(({ kind }) => kind === 'odd').map(({ figure }) => figure)).toEqual(
    expect.arrayContaining(['AC', 'HP']),
  )
})

test.each([
  ['It makes three attacks: one with its bite and two with its claws.', 3, { Claw: 2, Bite: 1 }],
  ['It makes one Bite attack and two Claw attacks, and uses Roar.', 3, { Claw: 2, Bite: 1 }],
  ['It makes two Bite attacks or three Claw attacks.', 3, { Claw: 3, Bite: 2 }],
  ['It can use its Roar. It then makes two melee attacks.', 2, { Claw: 2, Bite: 2 }],
  ['It makes two attacks, using Bite or Claw in any combination.', 2, { Claw: 2, Bite: 2 }],
])('%s', (text, total, times) => {
  const { attacks, attacksPerTurn } = withMultiattack(
    ['Bite', 'Claw'].map((name) => attackIn(name, '+1 to hit. Hit: 1 slashing damage.')),
    text,
  )
  expect([attacksPerTurn, Object.fromEntries(attacks.map((one) => [one.name, one.times]))]).toEqual([total, times])
})
