import { name, prose, reference } from '../campaign/fields'
import { plain } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import { rule } from '../campaign/rule'
import { newId, type State } from '../campaign/state'
import { findShip } from '../ships/ships'
import { quoted } from '../text/words'
import { likenessesOf } from './likeness'
import type { Note } from './schema'

const text = prose.trim().min(1)

const opening = (note: Note): string => quoted(note.text.replace(/\s+/g, ' '))

function findNote({ notes }: State, id: string): Note {
  return Object.hasOwn(notes, id) ? notes[id]! : refuse(`There is no note with the id ${quoted(id)}.`)
}

const addNote = rule({ text, ship: reference.nullish() }, (state, command, table) => {
  const id = newId(state, 'note')
  const note = {
    id,
    text: command.text,
    shipId: command.ship ? findShip(state, command.ship).id : null,
    archived: false,
  }
  state.notes[id] = note
  table.file({ noteId: id })
  table.log(`Wrote a note: ${opening(note)}`)
})

const editNote = rule(
  { note: reference, text: text.optional(), ship: reference.nullish() },
  (state, command, table) => {
    const note = findNote(state, command.note)
    if (command.text !== undefined) note.text = command.text
    if (command.ship !== undefined && command.ship !== note.shipId)
      note.shipId = command.ship === null ? null : findShip(state, command.ship).id
    table.log('Rewrote a note.')
  },
)

const archiveNote = (archived: boolean): ReturnType<typeof rule<{ note: typeof reference }>> =>
  rule({ note: reference }, (state, command, table) => {
    findNote(state, command.note).archived = archived
    table.log(archived ? 'Deleted a note.' : 'Brought back a note.')
  })

const markGameNight = rule({ title: name.optional() }, (state, command, table) => {
  const number = (state.gameNight?.number ?? 0) + 1
  const title = command.title ?? `Game night ${number}`
  state.gameNight = { number, title, day: state.day, ships: likenessesOf(plain(state), table.balance) }
  table.log(command.title ? `Game night ${number}: ${title}` : title)
})

export const logCommands = {
  'note.add': addNote,
  'note.edit': editNote,
  'note.delete': archiveNote(true),
  'note.restore': archiveNote(false),
  'game-night.mark': markGameNight,
}
