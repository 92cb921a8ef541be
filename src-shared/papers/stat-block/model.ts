import type { Component, Facing, Movement, Silhouette } from '../../records/designs'
import type { Picture } from '../../records/pictures'
import type { Outline } from '../../ships/decks/outline'
import type { Condition } from '../../ships/ship/figures'

/** A figure for the band under her name. */
export interface Vital {
  key: 'pace' | 'crew' | 'hold' | 'quality' | 'morale' | 'initiative'
  label: string
  value: string
  note: string
  /** Her pace when whole and fully crewed, if she is slower now. */
  full?: string
  /** How it was worked out. */
  why: string
  /** Worse than it should be. */
  isLow: boolean
}

export interface StatPart {
  id: string
  kind: Component['kind']
  /** "Ballista 2", and the "Ballista" that it is one of. */
  name: string
  kindName: string
  means: Movement['means'] | null
  facing: Facing | null
  /** Null where the design gives no figure. */
  ac: number | null
  hp: number | null
  maxHp: number | null
  threshold: number | null
  /** A hull section: it shows the hull's HP and has none of its own to track. */
  sharesHull: boolean
  /** Its stats are hidden from the players, who write in what they find out. */
  isVeiled?: true
  /** The amounts of damage at which it slows her, with the speed from there on. */
  slowsAt: { damage: number; speed: number }[]
  /** Its speed when whole and fully crewed, if it is slower now. */
  fullSpeed?: string
  /** Its stats in a sentence or two. Identical weapons have the same text. */
  text: string
  /** The same stats with no rules, for the smallest cards. */
  brief: string
  /** The design's own words about it, where they add to its stats. */
  prose: string
  why: { ac: string; hp: string; text: string }
}

export interface Section {
  key: 'turn' | 'action' | 'trait' | 'officers' | 'crew' | 'refits' | 'defences' | 'notes'
  label: string
  text: string
  /** Fewer words, for the smallest cards. Empty leaves it off them. */
  brief?: string
  /** Given for an action that recharges, which has a box to tick. */
  isUsed?: boolean
}

/** A ship's stat block: the one model that the screen, the PDFs and the exports draw. */
export interface StatBlock {
  name: string
  silhouette: Silhouette
  /** "Warship · Gargantuan vehicle, 100 by 20 ft." */
  kindLine: string
  /** "The Saltwick Company · at Saltwick · 14 Mirtul 1492"; empty for a design. */
  whereLine: string
  /** Her fleet's colour. */
  colour: string | null
  /** The GM's own. */
  picture: Picture | null
  condition: Condition
  /** What is amiss, in a word or two each: "Wrecked", "Short-handed". */
  alerts: string[]
  vitals: Vital[]
  /** Empty when the design gives no scores. */
  abilities: { label: string; value: string }[]
  parts: StatPart[]
  sections: Section[]
  /** For the GM's copy only. */
  secret: string
  /** On a print, what her deck plan is derived from. */
  plan?: Outline
  /** Marks a print of it "GM's copy". */
  hasSecrets?: boolean
}

/** All that goes into our drawing of her. */
export type Looks = Pick<StatBlock, 'silhouette' | 'condition' | 'parts'>

export type Portrait = Looks & Pick<StatBlock, 'colour' | 'picture'>
