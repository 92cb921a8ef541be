import type { Campaign } from '../../records/campaign'
import type { Tone } from '../../records/digest'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import type { Command } from '../commands'

/** One line of the Harbour's list of what needs attention. */
export interface Concern {
  tone: Tone
  text: string
  /** A ship's name, or the kind of trouble where the text names her. */
  lead: string
  shipId: string | null
  /** Where it is dealt with: that tab of the ship's screen, or with no ship the screen of that name. */
  page: string
  /** What can be done about it in one click. */
  actions?: { label: string; command: Command }[]
}

export type ConcernSource = (campaign: Campaign, rules: Rules) => Iterable<Concern>

export type ShipConcern = Omit<Concern, 'lead' | 'shipId'>

export type ShipConcernSource = (ship: Ship, rules: Rules, people: State['people']) => Iterable<ShipConcern>
