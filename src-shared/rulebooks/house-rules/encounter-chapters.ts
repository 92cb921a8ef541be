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
        turnDegrees: degrees('Degrees in a turn'),
        fullSpeedDice: dice('Full Speed Ahead: dice'),
        fullSpeedFeet: whole('Full Speed Ahead: feet for each point', 0, 1000),
      },
    },
    {
      title: 'Velocity style',
      path: 'encounters.velocity',
      settings: {
        initiative: whole("A ship's initiative", -100, 100),
        gain: fraction('Times her velocity that she may move', 1, 100),
        startPercent: percent('% of her speed that she may always move'),
        haltsFrom: whole('She can halt from this velocity'),
        keepPercent: percent('% of a higher velocity that she must move'),
        freeTurn: degrees('Degrees that she turns freely'),
        halvingTurn: degrees('Degrees that she turns at half velocity'),
        roughDc: dcSetting('DC to turn in rough seas'),
        swing: degrees('Degrees that she swings out of control'),
        'pilotAc.isOn': option("The pilot's skill gives her AC"),
        'pilotAc.base': whole('That AC, before proficiency and Dexterity', 0, 50),
      },
    },
    {
      title: 'Crashing',
      path: 'encounters.crash',
      settings: {
        dc: dcSetting('DC of her save'),
        struckDc: dcSetting('DC for what she strikes, before her Strength'),
        sizesSmaller: whole('She rides over what is this many sizes smaller', 1, 6),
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
        'ramming.bare.ownPercent': percent('% of it that she takes'),
        'ramming.withRam.dice': dice('With a ram: damage for each foot'),
        'ramming.withRam.ownPercent': percent('With a ram: % that she takes'),
        'jolt.dc': dcSetting('DC for those aboard'),
        'jolt.damage': dice('Damage to those aboard'),
        'jolt.violent': dice('The same, in a violent blow'),
        'boarding.dc': dcSetting('DC to board'),
      },
    },
    {
      title: 'Running aground and sinking',
      path: 'encounters',
      settings: {
        'grounding.draft': ours(whole('Draft of a design that gives none, ft.')),
        'grounding.impact': dice('Damage'),
        'grounding.fastAbove': whole('Velocity counts above, ft.'),
        'grounding.momentum': dice('Damage for each foot of it'),
        'grounding.hardBottom': dice('More on rock, reef or dock'),
        'grounding.freeDc': ours(dcSetting('DC to float her off')),
        'sinking.rounds': dice('Rounds until a wreck goes under'),
        'sinking.feet': whole('Feet that she then sinks in a round', 1),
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
        'hands.ac': whole("A hand's AC", 0, 100),
        'hands.hp': whole("A hand's HP", 1, 1000),
        'hands.near': ours(dice('Hands near a shot at the crew')),
      },
    },
    {
      path: 'encounters.shot.*',
      settings: {
        toHit: whole('To hit', -100, 100),
        range: whole('Range, ft.'),
        longRange: whole('Long range, ft.'),
        damage: dice('Damage from a 24-pounder'),
        toObjects: dice('More to a Large or bigger object'),
        'splash.feet': whole('Harms creatures within, ft.'),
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
        'lookout.scanDc': ours(dcSetting('DC to make out a sail')),
        'lookout.knowledgeDc': ours(dcSetting('DC to know more of it')),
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
