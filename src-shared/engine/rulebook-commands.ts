import * as z from 'zod'
import { oneOf, reference } from '../basics/fields'
import { pick } from '../basics/lookup'
import { listed } from '../basics/text/words'
import { PROCEDURE_IDS, type Procedure } from '../records/procedures'
import type { State } from '../records/state'
import { BOOK_IDS, BOOKS } from '../rulebooks/books'
import { requireInOrder } from '../rulebooks/house-rules/order'
import { allBooks, type Book } from '../rulebooks/in-use'
import { EXTRA_BOOKS, PRESET_IDS, PRESETS } from '../rulebooks/presets'
import { PROCEDURES, RIVALS } from '../rulebooks/procedures'
import { requireOn } from '../rulebooks/rules'
import { removePack } from './keep-pack'
import { described, rule } from './rule'

const onOrOff = (on: boolean): string => (on ? 'on' : 'off')

function toggled<Id>(list: readonly Id[], id: Id, isIn: boolean): Id[] {
  const others = list.filter((other) => other !== id)
  return isIn ? [...others, id] : others
}

export function turnBook(state: State, { id, startsOff }: Book, on: boolean): void {
  const inOrder = (ids: string[]): string[] =>
    allBooks(state.ruleChoices).flatMap((book) => (ids.includes(book.id) ? [book.id] : []))
  if (startsOff) state.ruleChoices.booksOn = inOrder(toggled(state.ruleChoices.booksOn, id, on))
  else state.booksOff = inOrder(toggled(state.booksOff, id, !on))
}

const setRulebook = rule(
  {
    book: z
      .union([oneOf(BOOK_IDS), reference])
      .describe(`The rulebook: ${listed([...BOOK_IDS.map((id) => `\`${id}\``), "a pack's title"], 'or')}.`),
    on: z.boolean().describe('Whether the campaign uses it.'),
  },
  (state, { book: which, on }, table) => {
    const books = allBooks(table.rules.inUse).map((book) => ({ ...book, name: book.title }))
    const book = pick(books, which, 'rulebook')
    turnBook(state, book, on)
    const { numbers = {} } = table.rules.inUse.packs.find(({ id }) => id === book.id) ?? {}
    for (const path of Object.keys(numbers)) requireInOrder(state, path)
    table.log(`Turned ${book.title} ${onOrOff(on)}.`)
  },
)

const setProcedure = rule(
  {
    procedure: oneOf(PROCEDURE_IDS).describe('The part of the rules.'),
    on: z.boolean().describe('Whether it is used while a rulebook that has it is on.'),
  },
  ({ ruleChoices }, { procedure, on }, table) => {
    ruleChoices.proceduresOff = toggled(ruleChoices.proceduresOff, procedure, !on)
    table.log(`Turned the rule "${PROCEDURES[procedure].name}" ${onOrOff(on)}.`)
  },
)

const pickProcedure = rule(
  { procedure: oneOf<Procedure>(RIVALS.flatMap(({ among }) => among)).describe('The one to use. It must be on.') },
  ({ ruleChoices }, { procedure }, table) => {
    const { name } = PROCEDURES[procedure]
    requireOn(table.rules, procedure, `"${name}"`)
    const { question, among } = RIVALS.find((rivals) => rivals.among.includes(procedure))!
    ruleChoices.picked = [...ruleChoices.picked.filter((other) => !among.includes(other)), procedure]
    table.log(`${question} now follow the rule "${name}".`)
  },
)

const setGunpowder = rule(
  { on: z.boolean().describe('Whether the world has gunpowder.') },
  ({ ruleChoices }, { on }, table) => {
    ruleChoices.noGunpowder = !on
    table.log(on ? 'Cannon and gunpowder are on sale again.' : 'Cannon and gunpowder are no longer on sale.')
  },
)

const chooseRules = rule(
  {
    book: oneOf(PRESET_IDS).describe('The main rulebook. The other two are turned off.'),
    extras: z.boolean().default(true).describe('Whether Naval Combat and Far Side of Tairos are on too.'),
    gunpowder: z.boolean().default(true).describe('Whether the world has gunpowder.'),
  },
  (state, { book, extras, gunpowder }, table) => {
    for (const id of PRESET_IDS) turnBook(state, BOOKS[id], id === book)
    for (const id of EXTRA_BOOKS) turnBook(state, BOOKS[id], extras)
    const { picked } = PRESETS[book]
    Object.assign(state.ruleChoices, { proceduresOff: [], picked: [...picked], noGunpowder: !gunpowder })
    const titles = [book, ...(extras ? EXTRA_BOOKS : [])].map((id) => BOOKS[id].title)
    table.log(`Chose the rulebooks: ${listed(titles)}.${gunpowder ? '' : ' There is no gunpowder.'}`)
  },
)

export const rulebookCommands = {
  'rulebook.set': described('Turns a rulebook or a pack on or off. No ship or ledger entry changes.', setRulebook),
  'rulebook.choose': described(
    'Chooses the rules as a new campaign does. It replaces earlier choices of procedures. Packs and house rules stay.',
    chooseRules,
  ),
  'procedure.set': described('Turns one part of the rules on or off, and keeps the rest of its book.', setProcedure),
  'procedure.pick': described(
    'Picks the voyage hazards, the wages or the usual style of fight, where two rulebooks differ.',
    pickProcedure,
  ),
  'gunpowder.set': described(
    'Takes cannon, firearms and powder out of markets and random ships, or puts them back. Ships keep what they have.',
    setGunpowder,
  ),
  'pack.remove': described('Removes a pack that nothing in the campaign uses.', removePack),
}
