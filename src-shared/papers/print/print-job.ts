import type { Named } from '../../basics/lookup'
import type { Campaign } from '../../records/campaign'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Counters } from '../decks/counters'
import type { Seen } from '../players/state'
import type { StatBlock } from '../stat-block/model'
import type { Particulars } from '../stat-block/particulars'
import type { Handout } from './handout'
import type { PrintedDecks } from './layouts/decks'
import type { DeedText } from './layouts/deed'
import type { OfficerCard } from './layouts/officers'
import type { Backs } from './options'
import type { PrintRequest } from './request'

/** The sizes of card: half a page, and 63 by 88 mm. */
export type Stock = 'half' | 'poker'

/** What the print worker is given for each form that it can set. */
export interface Contents {
  card: StatBlock
  poker: StatBlock
  'stat-block': StatBlock
  sheet: { block: StatBlock; particulars: Particulars; hasSecrets?: boolean }
  officer: OfficerCard
  deed: DeedText
  deck: PrintedDecks
  counters: Counters
  handout: Handout
  'test-page': Stock
}
export type Form = keyof Contents

export interface PieceOf<Kind extends Form> {
  form: Kind
  title: string
  content: Contents[Kind]
  /** Gives it a bookmark, under this one. */
  chapter?: string
}

/** One thing to print, as plain data. A secret that is left out of it cannot reach the file. */
export type Piece = { [Kind in Form]: PieceOf<Kind> }[Form]

export type Pieces = Iterable<Piece> & { length: number }

export interface PrintJob {
  title: string
  /** Pieces of one form that follow each other share their pages. */
  pieces: Pieces
}

/** Each piece is made only when the print worker is ready for it, so a great fleet is never in memory all at once. */
export function inTurn(makers: readonly (() => Piece)[]): Pieces {
  return {
    length: makers.length,
    *[Symbol.iterator]() {
      for (const make of makers) yield make()
    },
  }
}

/** What a layout is of, when that is not a choice of ships. */
export interface Subject {
  noun: string
  /** The first is printed unless another is named. */
  choices(campaign: Campaign): Named[]
  /** For a subject that has no id in the players' view: the campaign, cut down to it. */
  only?(campaign: Campaign, id: string): Campaign
  /** For a subject that the players do not know until it is printed for them. */
  seen?(id: string): Seen
}

export interface Layout {
  label: string
  /** One line, to help the GM choose. */
  hint: string
  subject?: Subject
  /** Given if only some ships can be chosen, and it has something to print even with none. */
  offers?(state: State, ship: Ship): boolean
  /** Whether it takes the request's dates, category and search. */
  isFiltered?: boolean
  /** Whether it shows ships' damage and pictures, so that those options apply. */
  showsShips?: boolean
  /** Whether it can add ships' secrets when it is asked to. */
  takesSecrets?: boolean
  /** Given if it has deck plans or counters, so that their options apply. `optional` ones can be left out. */
  grid?: 'plans' | 'counters' | 'optional'
  /** Given if it has cards to cut out. */
  cards?: { stock: Stock; backs: Backs }
  /** For a players' copy, it is given their view and nothing else. */
  compose(campaign: Campaign, request: PrintRequest): PrintJob
}

export function handoutPiece(content: Handout): Piece {
  return { form: 'handout', title: content.title, content }
}

export function handoutJob(content: Handout): PrintJob {
  return { title: `${content.title}, ${content.kind.toLowerCase()}`, pieces: [handoutPiece(content)] }
}
