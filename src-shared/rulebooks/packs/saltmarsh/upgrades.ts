import type * as z from 'zod'
import { gp } from '../../../basics/money/money'
import type { ModificationFields } from '../../../records/modifications'
import type { Pack } from '../../../records/packs'
import { modification } from '../built-in'

type Fields = z.input<typeof ModificationFields>
type Effect = NonNullable<Fields['effects']>[number]
type Row = Pack['modifications'][string]

/** Every upgrade has the same price and time. Only its slots limit one that goes on a weapon. */
function upgrade(name: string, slot: Fields['slot'], text: string, ...effects: Effect[]): Row {
  const terms = { price: gp(15_000), fittingTime: { dice: '1d4', unit: 'week' } } as const
  // A trait or an action takes the upgrade's name.
  const named = effects.map((effect) => ('name' in effect ? { ...effect, name } : effect))
  return modification({ name, slot, text, ...terms, limit: slot === 'weapon' ? 100 : 1, effects: named })
}

const trait = (text: string): Effect => ({ kind: 'trait', name: '', text })
const action = (fields: Omit<Extract<Effect, { kind: 'action' }>, 'kind' | 'name'>): Effect => ({
  kind: 'action',
  name: '',
  ...fields,
})

const A_MINUTE = { dice: '1', unit: 'minute' } as const

export const upgrades: Pack['modifications'] = {
  'reinforced-hull-saltmarsh': upgrade('Reinforced Hull (Saltmarsh)', 'hull', 'A much stronger hull.', {
    kind: 'hp',
    target: 'hull',
    percent: 100,
  }),
  'living-vessel': upgrade(
    'Living Vessel',
    'hull',
    'The hull is living wood, and heals itself.',
    { kind: 'save', ability: 'con', amount: 2 },
    { kind: 'regain', target: 'hull', hp: 10, every: 'minute' },
  ),
  'frost-locked-hull': upgrade(
    'Frost-Locked Hull',
    'hull',
    'Magic ice covers the hull.',
    { kind: 'defence', target: 'all', defence: 'immune', damageType: 'cold' },
    { kind: 'defence', target: 'all', defence: 'vulnerable', damageType: 'fire' },
    trait('She moves through ice at full speed.'),
  ),
  'churning-hull': upgrade(
    'Churning Hull',
    'hull',
    'The hull makes the sea around it rough.',
    trait('The water within 210 ft. of her is difficult terrain for everyone else.'),
  ),
  'death-vessel': upgrade(
    'Death Vessel',
    'hull',
    'The ship can fill her foes with fear.',
    action({
      area: 'around',
      feet: 210,
      save: { ability: 'wis', dc: 14 },
      frightenedRounds: 10,
      recharge: { dice: '1d4', unit: 'hour' },
    }),
  ),
  'vigilant-watch': upgrade(
    'Vigilant Watch',
    'hull',
    'The hull shows what is invisible.',
    trait('Invisible creatures can be seen while they are aboard or within 120 ft. of her.'),
  ),
  'clockwork-oars': upgrade('Clockwork Oars', 'oars', 'A machine pulls the oars.', {
    kind: 'crew',
    target: 'oars',
    needs: 1,
  }),
  'scything-oars': upgrade('Scything Oars', 'oars', 'The oars have sharp blades.', {
    kind: 'sweep',
    target: 'oars',
    feet: 10,
    dc: 10,
    dice: '2d6',
    damageType: 'slashing',
  }),
  'ever-full-sails': upgrade('Ever-Full Sails', 'sails', 'The sails make their own wind.', {
    kind: 'fixed-speed',
    target: 'sails',
    feet: 60,
  }),
  'defiant-sails': upgrade('Defiant Sails', 'sails', 'The sails turn shots aside.', {
    kind: 'shield',
    target: 'sails',
  }),
  'dragon-sails': upgrade(
    'Dragon Sails',
    'sails',
    'Dragon scales protect the sails. The kind of dragon decides what they resist.',
    { kind: 'ac', target: 'sails', amount: 3 },
    {
      kind: 'defence',
      target: 'sails',
      defence: 'resistant',
      damageType: 'fire',
      alternatives: ['acid', 'cold', 'lightning'],
    },
  ),
  'screaming-sails': upgrade(
    'Screaming Sails',
    'sails',
    'The captain can make the sails scream.',
    action({
      text: "This takes the captain's action.",
      usesAction: false,
      area: 'around',
      feet: 300,
      save: { ability: 'wis', dc: 14 },
      damage: { dice: '4d6', damageType: 'psychic' },
      frightenedRounds: 10,
      recharge: { dice: '2d6', unit: 'hour' },
    }),
  ),
  'arcane-artillery': {
    ...upgrade(
      'Arcane Artillery',
      'weapon',
      'Magic guides one weapon. That weapon can have one other upgrade too.',
      { kind: 'to-hit', target: 'weapon', amount: 2 },
      { kind: 'damage', target: 'weapon', bonus: 2 },
      trait('Its attacks are magical.'),
    ),
    sharesSlot: true,
  },
  'concussive-rounds': upgrade('Concussive Rounds', 'weapon', "One weapon's shots burst with a loud noise.", {
    kind: 'slow',
    target: 'weapon',
    dice: '2d10',
  }),
  'explosive-rounds': upgrade('Explosive Rounds', 'weapon', "One weapon's shots explode.", {
    kind: 'extra-damage',
    target: 'weapon',
    dice: '2d6',
    damageType: 'fire',
  }),
  'grasping-rounds': upgrade('Grasping Rounds', 'weapon', "One weapon's shots carry magic chains.", {
    kind: 'hold',
    target: 'weapon',
    dc: 14,
  }),
  'guardian-figurehead': upgrade(
    'Guardian Figurehead',
    'figurehead',
    'The figurehead can come to life and fight.',
    action({
      text: 'The figurehead becomes an iron golem for 1 minute, and fights for her.',
      recharge: { dice: '24', unit: 'hour' },
    }),
  ),
  'red-dragon-figurehead': upgrade(
    'Red Dragon Figurehead',
    'figurehead',
    'The figurehead breathes fire.',
    action({
      area: 'cone',
      feet: 60,
      save: { ability: 'dex', dc: 12, halves: true },
      damage: { dice: '6d6', damageType: 'fire' },
      recharge: A_MINUTE,
    }),
  ),
  'storm-giant-figurehead': upgrade(
    'Storm Giant Figurehead',
    'figurehead',
    'The figurehead shouts like thunder.',
    action({
      area: 'cone',
      feet: 60,
      save: { ability: 'con', dc: 12, halves: true },
      damage: { dice: '4d6', damageType: 'thunder' },
      pushFeet: 10,
      recharge: A_MINUTE,
    }),
  ),
  'bones-of-endless-toil': upgrade(
    'Bones of Endless Toil',
    null,
    'Those who die aboard go on working.',
    trait('A humanoid who dies aboard makes a DC 12 Wisdom save. On a failure it rises as a zombie sailor.'),
  ),
  'smugglers-banner': upgrade(
    "Smuggler's Banner",
    null,
    'A magic flag that helps her to pass unseen.',
    trait("To each viewer, it looks like a friend's flag."),
    action({ text: 'She teleports up to 3 miles, with everyone aboard.', recharge: { dice: '2d6', unit: 'day' } }),
  ),
  'taskmasters-drums': upgrade(
    "Taskmaster's Drums",
    null,
    'Magic drums make the crew work faster.',
    action({
      text: 'Someone aboard uses their action to start the drums.',
      usesAction: false,
      extraActionRounds: 10,
      recharge: { dice: '2d10', unit: 'hour' },
    }),
  ),
}
