import type * as z from 'zod'
import { oneOf, reference } from '../../basics/fields'
import { active, freeName, plain } from '../../basics/lookup'
import { rule, type Rule } from '../../engine/rule'
import { FEET_PER_MILE } from '../../ships/weather/weather'
import { runWithin } from '../encounters/order-rule'
import { newEncounter, type EncounterSetting } from './keep'
import { addMonster, addOwnShip, addStranger } from './muster'
import { say } from '../../basics/text/say'

type Stranger = z.input<typeof addStranger.fields>
type Monster = z.input<typeof addMonster.fields>

interface Example {
  name: string
  blurb: string
  setting: EncounterSetting
  /** How the party's ship sails, and the ship that they are lent if the GM names none. */
  station: Omit<z.input<typeof addOwnShip.fields>, 'ship'>
  lent: Stranger
  strangers: Stranger[]
  monsters: Monster[]
}

const broadsides = (weapon: string, count: number): NonNullable<Stranger['arms']> => [
  { weapon, facing: 'port', count },
  { weapon, facing: 'starboard', count },
]

const hatchling = (name: string, bearing: string, heading: string): Monster => ({
  ...{
    name,
    bearing,
    heading,
    distance: 50,
    size: 'Large',
    ac: 14,
    hp: 90,
    speed: 50,
    dexterity: 1,
    nature: 'magical',
  },
  attack: { toHit: 7, damage: '3d8+5', damageType: 'bludgeoning', reach: 20, times: 2 },
  prey: 'both',
  immunities: ['lightning'],
  notes: 'A young kraken. It keeps to its own waters, and flees when badly hurt.',
})

export const EXAMPLE_IDS = ['privateers', 'kraken'] as const

/** Naval Combat's two scenarios. The names, weapons, cargo and monsters' stats are ours. */
export const EXAMPLES: Record<(typeof EXAMPLE_IDS)[number], Example> = {
  privateers: {
    name: 'Privateers at work',
    blurb: 'Catch a rich merchant ship in the rain, before her escort arrives.',
    setting: {
      style: 'velocity',
      weather: { wind: 'strong', toward: 'S', rain: 'light', sky: 'overcast' },
      setting:
        'Thin rain blows from the north over a long, rolling sea. Ahead of you a heavy cog sails slowly west, under the flag of a rival kingdom.',
      partyIntent:
        'Catch the cog and capture her. Once the galleon shows her flag, they may flee, hide, fight with both ships, or sink the cog so that the galleon must stop for survivors.',
      otherIntent:
        'The cog flees, and surrenders a round after she is boarded. The galleon serves the same kingdom, and comes straight for the party.',
      notes:
        'Bring the galleon in when the fighting starts. A lookout may miss her in the rain, and let her come closer unseen. The party acts first.',
    },
    station: { side: 'party', intent: 'board', heading: 'W', speed: 45, flag: 'a letter of marque' },
    lent: {
      name: "Fortune's Favour",
      design: 'Brig',
      arms: [...broadsides('18-pounder', 3), { weapon: 'swivel-gun', count: 2 }],
    },
    strangers: [
      {
        ...{
          name: 'Plump Partridge',
          design: 'Cog',
          intent: 'flee',
          heading: 'W',
          speed: 35,
          distance: 600,
          bearing: 'W',
        },
        ...{
          yieldsWhenBoarded: true,
          flag: "the rival kingdom's flag",
          chest: '1,800 gp',
          arms: [{ weapon: 'swivel-gun' }],
        },
        stores: [
          { item: 'pepper', quantity: 600 },
          { item: 'silk', quantity: 150 },
        ],
        notes: 'She is sailing home with spice and silk. Her captain will not die for the owners.',
      },
      {
        ...{ name: "Sovereign's Wrath", design: 'Galleon', intent: 'attack', heading: 'S', speed: 45, waiting: true },
        ...{ distance: FEET_PER_MILE, bearing: 'N', flag: "the rival kingdom's flag", chest: '900 gp' },
        arms: [...broadsides('24-pounder', 4), { weapon: 'swivel-gun', count: 2 }],
        notes: 'A royal warship that guards merchant ships. She will stop for sailors in the water.',
      },
    ],
    monsters: [],
  },
  kraken: {
    name: 'Kraken attack',
    blurb: 'Two hatchlings try their first hunt on your ship, while their mother watches from below.',
    setting: {
      style: 'velocity',
      weather: { wind: 'strong', toward: 'N' },
      ...{ visibility: 5 * FEET_PER_MILE, pilotDc: 10, depth: 40, bottom: 'rock', lastRound: 10 },
      setting:
        'Bright sun, a strong wind behind you, and water so clear that you can count the wrecks among the rocks. Lightning strikes the sea ahead, then behind, and each time something rises.',
      partyIntent: 'Keep sailing north, out of these waters, and fight on the way.',
      otherIntent:
        'The hatchlings keep pace, to sink the ship and eat her people. They give up after ten rounds, at the edge of their waters, or when badly hurt.',
      notes:
        'The lightning has warned everyone, so roll initiative at once. The mother only watches, unless you add her.',
    },
    station: { side: 'party', intent: 'hold', heading: 'N', speed: 45 },
    lent: {
      ...{ name: 'Northern Star', design: 'Brig' },
      arms: [
        ...broadsides('24-pounder', 1),
        { weapon: '24-pounder', facing: 'stern' },
        { weapon: 'swivel-gun', count: 2 },
      ],
    },
    strangers: [],
    monsters: [hatchling('Hatchling ahead', 'N', 'S'), hatchling('Hatchling astern', 'S', 'N')],
  },
}

/** Every weapon in the examples is a gun. */
const withoutGuns = (stranger: Stranger): Stranger => ({
  ...stranger,
  arms: stranger.arms?.map((arm) => ({ ...arm, weapon: 'ballista' })),
})

export const addExample = rule(
  {
    example: oneOf(EXAMPLE_IDS).describe('Which example to add.'),
    ship: reference.optional().describe("The party's ship. By default they get a one-off brig."),
  },
  (state, command, table) => {
    const { name, setting, station, lent, strangers, monsters } = EXAMPLES[command.example]
    const { encounter } = newEncounter(state, freeName(active(plain(state.encounters)), name), setting, table)
    const add = <Shape extends z.ZodRawShape>(how: Rule<Shape>, fields: object): void =>
      runWithin({ state, table }, how, { ...fields, encounter: encounter.id })
    const addArmed = (stranger: Stranger): void =>
      add(addStranger, table.rules.inUse.noGunpowder ? withoutGuns(stranger) : stranger)
    if (command.ship) add(addOwnShip, { ...station, ship: command.ship })
    else addArmed({ ...station, ...lent })
    for (const stranger of strangers) addArmed(stranger)
    for (const monster of monsters) add(addMonster, monster)
    table.log(say`Prepared the encounter ${encounter}.`)
  },
)
