import type { Procedure } from '../records/procedures'
import type { BookId } from './books'

export const PRESET_IDS = ['ships-and-sea', 'saltmarsh', 'srd-2024'] as const
export type PresetId = (typeof PRESET_IDS)[number]

/** The books that fill the gaps in whichever main book the GM plays by. */
export const EXTRA_BOOKS: BookId[] = ['naval-combat', 'tairos']

/** The answers to "Which rules do you play by?". Each is a main book, whose way wins where the extra books differ. */
export const PRESETS: Record<PresetId, { name: string; line: string; picked: Procedure[] }> = {
  'ships-and-sea': {
    name: 'Of Ships and the Sea',
    line: 'The free 2018 playtest. Choose this if you are not sure.',
    picked: [],
  },
  saltmarsh: {
    name: 'Ghosts of Saltmarsh',
    line: 'The published book, with its ships, upgrades and hazards.',
    picked: ['group-hazards', 'component-fights'],
  },
  'srd-2024': {
    name: 'The 2024 rules',
    line: 'The simplest. Each ship has one pool of HP.',
    picked: ['hireling-wages', 'component-fights'],
  },
}
