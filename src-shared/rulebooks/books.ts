export const BOOK_IDS = ['ships-and-sea', 'naval-combat', 'tairos'] as const
export type BookId = (typeof BOOK_IDS)[number]

export const BOOKS: Record<BookId, { title: string; credit: string; brings: string }> = {
  'ships-and-sea': {
    title: 'Of Ships and the Sea',
    credit: 'Wizards of the Coast, Unearthed Arcana, 2018',
    brings: "Seven designs, siege weapons, crew quality and the bosun's repairs",
  },
  'naval-combat': {
    title: 'Naval Combat',
    credit: 'Shawn Ellsworth',
    brings: 'Five designs, cannon and shot, three modifications, and repairs by the hour or by spell',
  },
  tairos: {
    title: 'Far Side of Tairos',
    credit: "The Far Side of Tairos campaign's house rules",
    brings: "Dockyards, shipwrights' checks and materials, four modifications and morale",
  },
}
