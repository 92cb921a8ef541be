import { capitalised, counted } from '@shared/basics/text/words'
import type { PrintOptions } from '@shared/papers/print/options'
import type { Layout } from '@shared/papers/print/print-job'
import type { Option } from '../ui/options'

type Choices<Key extends keyof PrintOptions> = Option<PrintOptions[Key]>[]

export const PAPERS: Choices<'paper'> = [
  { value: 'letter', label: 'Letter' },
  { value: 'a4', label: 'A4' },
]

export const INKS: Choices<'inkSaving'> = [
  { value: false, label: 'Colour' },
  { value: true, label: 'Ink-saving' },
]

export const SQUARES: Choices<'square'> = [
  { value: 'inch', label: 'One inch' },
  { value: '25mm', label: '25 mm' },
]

export const TRIMS: Choices<'trim'> = [
  { value: 'outline', label: 'Outlines' },
  { value: 'crop-marks', label: 'Crop marks' },
  { value: 'bleed', label: 'Corner marks, extra margin' },
]

export const BACKS: Choices<'backs'> = [
  { value: 'none', label: 'None' },
  { value: 'long-edge', label: 'Two-sided, long edge' },
  { value: 'short-edge', label: 'Two-sided, short edge' },
  { value: 'fold', label: 'Fold-over' },
]

/** The options that are in force but folded out of sight. */
export function inForce(
  { showsShips, cards, grid }: Layout,
  { undamaged, drawings, copies, trim, backs, square, deckDamage, noDecks }: PrintOptions,
  isFiltered: boolean,
): string {
  const words = [
    isFiltered && 'filtered',
    showsShips && undamaged && 'undamaged',
    showsShips && drawings && 'drawings',
    grid === 'optional' && noDecks ? 'no decks' : grid && square === '25mm' && '25 mm squares',
    grid && grid !== 'counters' && deckDamage && 'deck damage',
    copies > 1 && counted(copies, 'copy', 'copies'),
    cards && trim !== 'outline' && (trim === 'bleed' ? 'bleed' : 'crop marks'),
    backs !== 'none' && (backs === 'fold' ? 'fold-over' : 'two-sided'),
  ]
  return capitalised(words.filter(Boolean).join(', '))
}
