import type { Silhouette } from '../../records/designs'
import type { HullLine } from './hull-line'
import type { Outline } from './outline'

/** How a kind of vessel is built. */
export interface Build {
  ends: HullLine['ends']
  masts: number
  hasCabin?: boolean
  hasQuarterdeck?: boolean
  hasForecastle?: boolean
  /** How many decks lie under the main deck. */
  below: 0 | 1 | 2
}

const CASTLES = { ends: 'transom', hasCabin: true, hasQuarterdeck: true, hasForecastle: true } as const

const BUILDS: Record<Silhouette, Build> = {
  rowboat: { ends: 'transom', masts: 1, below: 0 },
  longship: { ends: 'pointed', masts: 1, below: 0 },
  keelboat: { ends: 'transom', masts: 1, below: 0, hasCabin: true },
  sloop: { ends: 'transom', masts: 1, below: 1, hasCabin: true },
  galley: { ends: 'transom', masts: 2, below: 1, hasCabin: true },
  cog: { ...CASTLES, masts: 1, below: 1, hasForecastle: false },
  caravel: { ...CASTLES, masts: 3, below: 1, hasForecastle: false },
  airship: { ...CASTLES, masts: 0, below: 1, hasForecastle: false },
  brig: { ...CASTLES, masts: 2, below: 2, hasForecastle: false },
  'sailing-ship': { ...CASTLES, masts: 3, below: 2 },
  warship: { ...CASTLES, masts: 3, below: 2 },
  galleon: { ...CASTLES, masts: 3, below: 2 },
  'land-vehicle': { ends: 'plain', masts: 0, below: 0 },
}

/** Her kind's build, less whatever she is too small for. */
export function buildOf({ kind, columns, rows, parts }: Outline): Build {
  const usual = BUILDS[kind]
  const isDecked = columns >= 9 && rows >= 3
  const mostMasts = columns < 2 || parts.sails === undefined ? 0 : Math.max(1, Math.floor(columns / 4.5))
  const wanted = kind === 'airship' && parts.sails ? 1 : usual.masts
  return {
    ends: usual.ends,
    masts: Math.min(wanted, mostMasts),
    hasCabin: usual.hasCabin && columns >= 6 && rows >= 2,
    hasQuarterdeck: usual.hasQuarterdeck && isDecked,
    hasForecastle: usual.hasForecastle && isDecked && columns >= 15,
    below: !isDecked ? 0 : usual.below === 2 && columns < 12 ? 1 : usual.below,
  }
}

/** The columns where her ends give way to the open deck between them. */
export function waistOf({ columns }: Outline, build: Build): { from: number; to: number } {
  return {
    from: build.hasCabin ? Math.max(2, Math.round(columns * 0.19)) : 0,
    to: build.hasForecastle ? columns - Math.round(columns * 0.19) : columns,
  }
}
