import type { BookId } from '../records/state'

export const BOOKS: Record<BookId, { title: string; credit: string; brings: string }> = {
  'ships-and-sea': {
    title: 'Of Ships and the Sea',
    credit: 'Wizards of the Coast, Unearthed Arcana, 2018',
    brings: "Seven designs, siege weapons, crew quality, the bosun's repairs, hazards, crashing and managed ships",
  },
  'naval-combat': {
    title: 'Naval Combat',
    credit: 'Shawn Ellsworth',
    brings:
      'Five designs, cannon, three modifications, repairs by the hour, weather, chases, ramming, boarding and officer actions',
  },
  tairos: {
    title: 'Far Side of Tairos',
    credit: "The Far Side of Tairos campaign's house rules",
    brings: 'Dockyards, shipwrights and their materials, four modifications, morale, wages and crew scenes',
  },
}
