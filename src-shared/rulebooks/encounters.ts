import type { DamageType, Size } from '../records/designs'
import type { Skill } from '../records/proficiencies'

export interface SpecialShot {
  name: string
  item: string
  toHit: number
  range: number
  longRange: number
  /** From a 24-pounder. */
  damage: string
  damageType: DamageType
  /** More, to an object that is Large or bigger. */
  toObjects?: string
  ignites?: true
  /** What happens to creatures near the hit. */
  splash: { feet: number; dc: number; damage: string; words: string; isHalvedOnSave: boolean }
}

const shot = {
  chain: {
    name: 'Chain and bar shot',
    item: 'chain-shot',
    toHit: 5,
    range: 250,
    longRange: 1000,
    damage: '4d8',
    damageType: 'slashing',
    toObjects: '2d6',
    splash: { feet: 5, dc: 12, damage: '1d6', words: 'slashing', isHalvedOnSave: false },
  },
  shell: {
    name: 'Explosive shell',
    item: 'explosive-shell',
    toHit: 5,
    range: 400,
    longRange: 1600,
    damage: '4d8',
    damageType: 'fire',
    ignites: true,
    splash: { feet: 5, dc: 12, damage: '2d6', words: 'fire and piercing', isHalvedOnSave: true },
  },
  grape: {
    name: 'Grapeshot',
    item: 'grapeshot',
    toHit: 5,
    range: 200,
    longRange: 800,
    damage: '4d8',
    damageType: 'bludgeoning',
    splash: { feet: 5, dc: 12, damage: '2d6', words: 'bludgeoning', isHalvedOnSave: true },
  },
} satisfies Record<string, SpecialShot>

export interface ChaseComplication {
  name: string
  /** Left out for the sea monster, which no check avoids. */
  check?: Skill & { dc: number }
  /** Her speed is halved whatever she rolls. */
  alwaysHalves?: true
  /** The rest happen only on a failure. */
  slows?: 'half' | 'stop'
  feetLost?: number
  swings?: true
  damage?: string
  damageType?: DamageType
  visibility?: number
}

const helm = (dc: number): ChaseComplication['check'] => ({ ability: 'wis', proficiency: 'water vehicles', dc })
const wits = (proficiency: Skill['proficiency'], dc: number): ChaseComplication['check'] => ({
  ability: 'wis',
  proficiency,
  dc,
})

/** In the order of the d20; the rest of its faces bring none. */
const complications: ChaseComplication[] = [
  { name: 'A whirlpool', check: helm(15), slows: 'stop', swings: true },
  { name: 'Cross-currents', check: helm(10), slows: 'half' },
  { name: 'Thick weed', check: wits('nature', 10), feetLost: 30 },
  { name: 'A sea monster' },
  { name: 'A coral reef', check: wits('nature', 10), feetLost: 30, damage: '4d10', damageType: 'slashing' },
  { name: 'Jagged rocks', check: wits('perception', 10), feetLost: 30, damage: '4d10', damageType: 'piercing' },
  {
    name: 'A great wave',
    check: { ability: 'int', proficiency: 'water vehicles', dc: 10 },
    feetLost: 30,
    damage: '4d10',
    damageType: 'bludgeoning',
  },
  { name: 'A sudden squall', check: helm(15), slows: 'stop', swings: true },
  { name: 'A patch of calm', check: wits('survival', 15), alwaysHalves: true, slows: 'stop' },
  { name: 'Banks of fog', check: wits('survival', 15), visibility: 200 },
]

export const encounters = {
  /** The far edge of each range band but the outermost, in feet. */
  bands: [2000, 1200, 600, 250],
  component: { turnDegrees: 90, fullSpeedDice: '1d6', fullSpeedFeet: 5 },
  crash: {
    dc: 10,
    struckDc: 10,
    sizesSmaller: 2,
    damage: { Small: '1d6', Medium: '1d10', Large: '4d10', Huge: '8d10', Gargantuan: '16d10' } as Partial<
      Record<Size, string>
    >,
  },
  velocity: {
    initiative: 0,
    gain: 2,
    startPercent: 50,
    haltsFrom: 15,
    keepPercent: 50,
    freeTurn: 45,
    halvingTurn: 90,
    roughDc: 15,
    swing: 90,
    pilotAc: { isOn: false, base: 8 },
  },
  ramming: { bare: { dice: '1d4', ownPercent: 50 }, withRam: { dice: '1d6', ownPercent: 25 } },
  jolt: { dc: 15, damage: '1d6', violent: '2d6' },
  boarding: { dc: 10, crewDice: '1d20', beatenAt: 3 },
  grounding: {
    draft: 5,
    impact: '3d6',
    fastAbove: 15,
    momentum: '1d6',
    hardBottom: '6d6',
    freeDc: 20,
  },
  sinking: { rounds: '1d10+2', feet: 120 },
  gunnery: {
    tracksAmmunition: false,
    arcDegrees: 90,
    fire: '1d6',
    hands: { ac: 10, hp: 4, near: '1d4' },
  },
  shot: shot as Record<keyof typeof shot, SpecialShot>,
  barrel: { damage: '7d6', dc: 12, feet: 5, shortestFuse: 2, longestFuse: 10 },
  lookout: { scanDc: 10, knowledgeDc: 15 },
  complicationDie: '1d20',
  complications,
}
