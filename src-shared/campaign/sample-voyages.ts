import type { Command } from './commands'

const TEETH = 'Through the Teeth'

/** The chart, and two ways to Port Ember for the forecast to weigh. Nothing casts off, so every ship stays where she is. */
export const VOYAGES: Command[] = [
  { type: 'port.pin', port: 'Saltwick', at: { x: 230, y: 560 } },
  { type: 'port.pin', port: 'Port Ember', at: { x: 900, y: 290 } },
  { type: 'port.pin', port: "Wrecker's Rest", at: { x: 760, y: 650 } },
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
