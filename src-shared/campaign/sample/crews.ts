import type { Command } from '../commands'

const RANSOM = "The Gull's Ransom"

export const OFFICERS: Command[] = [
  {
    type: 'person.add',
    name: 'Isolde Vane',
    isPlayerCharacter: true,
    level: 6,
    abilities: { dex: 14, int: 16, cha: 16 },
    proficiencies: ['water vehicles', 'persuasion', 'insight', "navigator's tools"],
    ship: RANSOM,
    role: 'captain',
  },
  {
    type: 'person.add',
    name: 'Brin',
    isPlayerCharacter: true,
    level: 6,
    abilities: { str: 18, con: 16, int: 12 },
    proficiencies: ["carpenter's tools", "shipwright's tools", 'athletics'],
    ship: RANSOM,
    role: 'bosun',
  },
  {
    type: 'person.add',
    name: 'Łucja',
    isPlayerCharacter: true,
    level: 6,
    abilities: { dex: 14, wis: 18 },
    proficiencies: ['nature', 'survival', 'water vehicles'],
    spellSlots: 3,
    ship: RANSOM,
    role: 'quartermaster',
    also: ['pilot'],
  },
  {
    type: 'person.add',
    name: 'Doctor Ames',
    level: 3,
    abilities: { int: 15, wis: 13 },
    expertise: ['medicine'],
    wage: '2 gp',
    ship: RANSOM,
    role: 'surgeon',
  },
  {
    type: 'person.add',
    name: 'Old Tam Pudding',
    level: 5,
    abilities: { con: 16 },
    proficiencies: ["cook's utensils", "brewer's supplies"],
    wage: '1 gp 5 sp',
  },
  {
    type: 'person.add',
    name: 'Maeve Carse',
    level: 9,
    abilities: { int: 14, cha: 18 },
    proficiencies: ['water vehicles', 'intimidation'],
    ship: 'Widow of Carse',
    role: 'captain',
  },
]

/** The dice are typed, so that the sample is the same story whatever its seed. */
export const SPRING: Command[] = [
  { type: 'ship.manage', ship: 'Patient Margaret', rolls: { recruit: [13] } },
  { type: 'game-night.mark', title: 'The Company is founded' },
  { type: 'time.advance', days: 35, rolls: { profit: [17, 9, 14, 6, 19] } },
]

export const SINCE_THE_FIGHT: Command[] = [
  { type: 'game-night.mark', title: 'The fight off the Teeth' },
  { type: 'note.add', ship: RANSOM, text: 'Quill has asked to see the letter of marque again. Bring it up next game.' },
  { type: 'time.advance', days: 3 },
  { type: 'effect.add', ship: 'Red Harvest', name: 'Flush with plunder', quality: 2, days: 12 },
  { type: 'crew.set', ship: 'Patient Margaret', passengers: 5 },
  {
    type: 'complication.set',
    ship: 'Patient Margaret',
    name: 'A stowaway who will not give her name',
    effect: 'none',
    months: 1,
  },
]
