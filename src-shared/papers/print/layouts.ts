import { bill } from './layouts/bill'
import { countersLayout, deckLayout } from './layouts/decks'
import { deedLayout } from './layouts/deed'
import { encounterSheet } from './layouts/encounter'
import { ledger } from './layouts/ledger'
import { officersLayout } from './layouts/officers'
import { prepPack } from './layouts/prep-pack'
import { roster } from './layouts/roster'
import { cardLayout, poker, sheetLayout, statBlocks } from './layouts/ship-layouts'
import { shipsLog } from './layouts/ships-log'
import { statement } from './layouts/statement'
import { voyageSheet } from './layouts/voyage-sheet'
import type { Layout } from './print-job'

const TABLE = {
  card: cardLayout,
  poker,
  sheet: sheetLayout,
  'stat-block': statBlocks,
  deck: deckLayout,
  counters: countersLayout,
  officers: officersLayout,
  roster,
  'prep-pack': prepPack,
  deed: deedLayout,
  bill,
  encounter: encounterSheet,
  statement,
  ledger,
  voyage: voyageSheet,
  'ships-log': shipsLog,
}

export type LayoutName = keyof typeof TABLE

/** Every layout, in the order of the Print screen. A line here gives it `--layout NAME` and `/print?NAME=ID` too. */
export const LAYOUTS: Record<LayoutName, Layout> = TABLE

export const LAYOUT_NAMES = Object.keys(LAYOUTS) as LayoutName[]
