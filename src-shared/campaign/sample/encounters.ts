import type { Command } from '../commands'

const RANSOM = "The Gull's Ransom"
const WIDOW = 'Widow of Carse'
const THOUGHT = 'Merry Thought'

/** Played out between games, and closed. The dice are typed, so that it is the same story whatever the seed. */
const PIRACY: Command[] = [
  { type: 'encounter.add', name: 'The Widow takes a trader', weather: { wind: 'light', toward: 'S' } },
  {
    type: 'encounter.stranger',
    ...{ name: THOUGHT, design: 'Cog', side: 'ally', intent: 'flee', heading: 'S', yieldsWhenBoarded: true },
    stores: [{ item: 'silk', quantity: 80 }],
  },
  { type: 'encounter.ship', ship: WIDOW, intent: 'board', heading: 'S', distance: 5, bearing: 'N' },
  { type: 'fight.initiative', totals: { [WIDOW]: 1 } },
  { type: 'fight.board', target: THOUGHT, helped: true, rolls: { check: [17], contest: [6] } },
  { type: 'fight.round' },
  { type: 'encounter.plunder', who: THOUGHT },
  { type: 'encounter.close' },
]

const AMBUSH: Command[] = [
  {
    type: 'encounter.add',
    name: 'Ambush off the Teeth',
    weather: { wind: 'light', toward: 'E', sky: 'overcast' },
    hasCover: true,
    setting: 'Grey water, and black stacks of rock to the north. Gulls go up all at once from behind the tallest.',
    partyIntent: 'Fight through to Port Ember, and take the Sea Wolf if she shows herself again.',
    otherIntent: 'A corsair brig draws their fire, while the Sea Wolf comes out from the rocks to board.',
    notes: 'The Sea Wolf is still hurt from last time. Her crew will soon give up.',
  },
  { type: 'encounter.ship', ship: RANSOM, heading: 'E' },
  { type: 'encounter.ship', ship: 'Kittiwake', intent: 'board', distance: 120, bearing: 'SW' },
  {
    type: 'encounter.stranger',
    ...{ name: 'Carrion Crow', design: 'Brig', distance: 700, bearing: 'E', heading: 'W', hands: 24 },
    ...{ flag: 'a red pennant', chest: '640 gp' },
    arms: [
      { weapon: 'swivel-gun', count: 2 },
      { weapon: '24-pounder', facing: 'port', count: 3 },
      { weapon: '24-pounder', facing: 'starboard', count: 3 },
    ],
  },
  {
    type: 'encounter.ship',
    ship: 'Sea Wolf',
    intent: 'board',
    hidden: 15,
    marines: 12,
    distance: 450,
    bearing: 'NE',
    heading: 'SW',
  },
  { type: 'encounter.creature', creature: 'Bandit', count: 4, aboard: 'Sea Wolf' },
]

const encounter = 'The serpent of the Grey Banks'

/** The other style, with no map. */
const SERPENT: Command[] = [
  {
    type: 'encounter.add',
    ...{ name: encounter, ship: RANSOM, style: 'component', hasMap: false, depth: 30, bottom: 'reef', lastRound: 8 },
    weather: { wind: 'low', toward: 'N', sky: 'fog' },
    setting: 'Fog, and a smell of old fish. Something long rubs itself along the keel.',
    partyIntent: 'Feel their way over the banks without waking it.',
    otherIntent: 'It guards its eggs, and leaves off once the ship is past the nest.',
    notes: 'For if they take the long way round. Have it dive between bites. Bring the young one in if it is losing.',
  },
  {
    type: 'encounter.monster',
    ...{
      encounter,
      name: 'Old Greyback',
      size: 'Gargantuan',
      ac: 15,
      hp: 180,
      cr: 9,
      speed: 50,
      distance: 120,
      bearing: 'NW',
    },
    ...{ prey: 'both', resistances: ['cold'], vulnerabilities: ['lightning'] },
    attack: { toHit: 9, damage: '4d10+6', damageType: 'piercing', reach: 20, times: 2 },
    notes: 'It has sunk four ships, all in thunderless weather. Lightning terrifies it.',
  },
  {
    type: 'encounter.monster',
    ...{ encounter, name: 'Its young', ac: 13, hp: 45, cr: 2, speed: 40, distance: 280, bearing: 'S', waiting: true },
    prey: 'crew',
    attack: { toHit: 5, damage: '2d8+3', damageType: 'piercing' },
  },
]

export const ENCOUNTERS = [...PIRACY, ...AMBUSH, ...SERPENT]
