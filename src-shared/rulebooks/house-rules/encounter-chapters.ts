import * as z from 'zod'
import { dcSetting, dice, fraction, ours, whole, type Chapter, type Setting } from './setting'

const option = (label: string): Setting => ({ label, kind: 'switch', values: z.boolean() })
const degrees = (label: string): Setting => whole(label, 0, 180)
const percent = (label: string): Setting => whole(label, 0, 100)

const handling: Chapter = {
  title: 'Ships in a fight',
  groups: [
    { title: 'Range bands', path: 'encounters', settings: { 'bands.*': whole('Far edge, ft.', 1) } },
    {
      title: 'Component style',
      path: 'encounters.component',
      settings: {
        turnDegrees: degrees('Widest turn, degrees'),
        fullSpeedDice: dice('Full Speed Ahead: dice'),
        fullSpeedFeet: whole('Full Speed Ahead: feet for each point rolled', 0, 1000),
      },
    },
    {
      title: 'Velocity style',
      path: 'encounters.velocity',
      settings: {
        initiative: whole("A ship's initiative", -100, 100),
        gain: fraction('Longest move, as a multiple of velocity', 1, 100),
        startPercent: percent('Move always allowed, % of speed'),
        haltsFrom: whole('Highest velocity for a full stop, ft.'),
        keepPercent: percent('Shortest move above that, % of velocity'),
        freeTurn: degrees('Widest free turn, degrees'),
        halvingTurn: degrees('Widest turn at half velocity, degrees'),
        roughDc: dcSetting('DC to turn in rough seas'),
        swing: degrees('Swing when out of control, degrees'),
        'pilotAc.isOn': option("The pilot's skill sets the hull's AC"),
        'pilotAc.base': whole('That AC, before proficiency and Dexterity', 0, 50),
      },
    },
    {
      title: 'Crashing',
      path: 'encounters.crash',
      settings: {
        dc: dcSetting('DC of the crashing ship’s save'),
        struckDc: dcSetting('DC of the target’s save, before adding Strength'),
        sizesSmaller: whole('No crash if the target is this many sizes smaller', 1, 6),
        'damage.Small': dice('Small'),
        'damage.Medium': dice('Medium'),
        'damage.Large': dice('Large'),
        'damage.Huge': dice('Huge'),
        'damage.Gargantuan': dice('Gargantuan'),
      },
    },
    {
      title: 'Ramming and boarding',
      path: 'encounters',
      settings: {
        'ramming.bare.dice': dice('Damage for each foot of velocity'),
        'ramming.bare.ownPercent': percent('% of it that the attacker takes'),
        'ramming.withRam.dice': dice('With a ram: damage for each foot'),
        'ramming.withRam.ownPercent': percent('With a ram: % that the attacker takes'),
        'jolt.dc': dcSetting('DC for people aboard'),
        'jolt.damage': dice('Damage to people aboard'),
        'jolt.violent': dice('Damage to people aboard, in a violent impact'),
        'boarding.dc': dcSetting('DC to board'),
        'boarding.crewDice': ours(dice('Crews fighting: % of its own number that a crew defeats, before quality')),
        'boarding.beatenAt': ours(fraction('Crews fighting: beaten when outnumbered this many to one', 1.1, 100)),
      },
    },
    {
      title: 'Running aground and sinking',
      path: 'encounters',
      settings: {
        'grounding.draft': ours(whole('Draft if the design has none, ft.')),
        'grounding.impact': dice('Damage'),
        'grounding.fastAbove': whole('Extra damage above this velocity, ft.'),
        'grounding.momentum': dice('Extra damage for each foot of velocity'),
        'grounding.hardBottom': dice('Extra damage on rock, reef or dock'),
        'grounding.freeDc': ours(dcSetting('DC to pull free')),
        'sinking.rounds': dice('Rounds until a wreck goes under'),
        'sinking.feet': whole('Feet that it then sinks each round', 1),
      },
    },
  ],
}

const gunnery: Chapter = {
  title: 'Gunnery',
  groups: [
    {
      title: 'Guns',
      path: 'encounters.gunnery',
      settings: {
        tracksAmmunition: option('Count cannonballs and powder'),
        arcDegrees: ours(whole('Degrees in a firing arc', 1, 359)),
        fire: ours(dice('Damage of a fire each round')),
        'hands.ac': whole("A sailor's AC", 0, 100),
        'hands.hp': whole("A sailor's HP", 1, 1000),
        'hands.near': ours(dice('Extra sailors hit by special ammunition')),
      },
    },
    {
      path: 'encounters.shot.*',
      settings: {
        toHit: whole('To hit', -100, 100),
        range: whole('Range, ft.'),
        longRange: whole('Long range, ft.'),
        damage: dice('Damage from a 24-pounder'),
        toObjects: dice('Extra damage to a Large or bigger object'),
        'splash.feet': whole('Damages creatures within, ft.'),
        'splash.dc': dcSetting('DC of their save'),
        'splash.damage': dice('Damage to them'),
      },
    },
    {
      title: 'Fire barrels',
      path: 'encounters.barrel',
      settings: {
        damage: dice('Damage'),
        dc: dcSetting(),
        feet: whole('Blast, ft.'),
        shortestFuse: whole('Shortest fuse, rounds', 1, 1000),
        longestFuse: whole('Longest fuse, rounds', 1, 1000),
      },
    },
  ],
}

const chases: Chapter = {
  title: 'Sightings and chases',
  groups: [
    {
      title: 'Lookouts',
      path: 'encounters',
      settings: {
        'lookout.scanDc': ours(dcSetting('DC of a scan')),
        'lookout.knowledgeDc': ours(dcSetting('DC of a knowledge check')),
      },
    },
    { title: 'Chase complications', path: 'encounters', settings: { complicationDie: dice('Die for the table') } },
    {
      path: 'encounters.complications.*',
      settings: {
        'check.dc': dcSetting(),
        feetLost: whole('Feet of speed lost'),
        damage: dice('Damage'),
        visibility: whole('Visibility, ft.'),
      },
    },
  ],
}

export const ENCOUNTER_CHAPTERS = [handling, gunnery, chases]
