import type { Command, CommandOf } from '../commands'

const TEETH = 'Through the Teeth'

const CRUISE = 'The shakedown cruise'

const CRUISE_DAYS: Omit<CommandOf<'voyage.day'>, 'type'>[] = [
  { weather: { toward: 'E' } },
  {
    weather: { toward: 'SE', rain: 'light', sky: 'overcast', degrees: -6 },
    event: 'Infestation',
    eventTotal: 17,
    hazardTotal: 108,
  },
  { weather: { wind: 'low', toward: 'S', sky: 'fog' }, hazardTotal: 88 },
  { weather: { wind: 'strong', toward: 'NW', rain: 'heavy', sky: 'overcast' }, hazardTotal: 112 },
  { weather: { toward: 'W', degrees: 8 } },
]

/** The chart, and a voyage that the spring's days will sail. Each day is settled, so she comes home whole whatever the seed. */
export const SHAKEDOWN: Command[] = [
  { type: 'port.pin', port: 'Saltwick', at: { x: 230, y: 560 } },
  { type: 'port.pin', port: 'Port Ember', at: { x: 900, y: 290 } },
  { type: 'port.pin', port: "Wrecker's Rest", at: { x: 760, y: 650 } },
  {
    type: 'hazard.define',
    name: 'Whirlpool',
    text: 'The sea tilts, and the wrack on it all runs one way.',
    partial: { text: 'She claws off the rim.', damage: '0', quality: 0, distancePercent: 100 },
    disaster: { text: 'She goes down the throat of it, and surfaces on the Plane of Water.', endsVoyage: true },
  },
  {
    type: 'voyage.plan',
    name: CRUISE,
    ship: 'Kittiwake',
    route: [
      { name: 'Seal Skerry', at: { x: 370, y: 590 } },
      { name: 'The Old Wife', at: { x: 400, y: 630 }, hazard: { name: 'The Maw', kind: 'Whirlpool' } },
      { port: 'Saltwick' },
    ],
  },
  ...CRUISE_DAYS.map((plan, place): Command => ({
    type: 'voyage.day',
    voyage: CRUISE,
    day: place + 1,
    event: 'none',
    ...plan,
  })),
  { type: 'voyage.start', voyage: CRUISE },
]

/** Two ways to Port Ember for the forecast to weigh. Neither casts off, so every ship stays where she is. */
export const VOYAGES: Command[] = [
  { type: 'voyage.noted', voyage: CRUISE },
  { type: 'name.reveal', name: 'Seal Skerry' },
  { type: 'crew.answer', ship: 'Kittiwake', cause: 'shore-leave', shift: 1 },
  { type: 'store.buy', ship: 'Kittiwake', item: 'Sextant', quantity: 1, free: true },
  { type: 'activity.set', ship: 'Kittiwake', who: 'cook', activity: 'forage' },
  {
    type: 'event.define',
    name: 'A sail astern',
    text: 'Red canvas on the horizon, keeping its distance.',
    check: { role: 'captain', ability: 'wis', proficiency: 'water vehicles', dc: 13 },
    harm: 'delay',
  },
  {
    type: 'voyage.plan',
    name: TEETH,
    ship: 'Kittiwake',
    navigatorDc: 15,
    route: [
      { name: 'Gannet Rock', at: { x: 470, y: 480 } },
      {
        name: 'The Last Tooth',
        at: { x: 560, y: 430 },
        hazard: { name: 'The Teeth', danger: 'ordinary' },
        note: 'A lantern shows on the rock, where nobody lives.',
      },
      { port: 'Port Ember' },
    ],
  },
  {
    type: 'voyage.plan',
    name: 'The long way round',
    ship: 'Kittiwake',
    navigatorDc: 15,
    route: [
      { name: 'Cape Sorrow', at: { x: 330, y: 250 } },
      { name: 'The Grey Banks', at: { x: 640, y: 150 }, lostDc: 12 },
      { port: 'Port Ember' },
    ],
  },
]
