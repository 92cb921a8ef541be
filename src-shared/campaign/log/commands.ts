import * as z from 'zod'
import { name, prose, reference } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { figure, quoted } from '../../basics/text/words'
import { described, rule } from '../../engine/rule'
import { isGameNight } from '../../papers/news/log-lines'
import { gameNightSnapshots } from '../../papers/news/ship-snapshots'
import type { Note } from '../../records/notes'
import { newId, type State } from '../../records/state'
import { findShip } from '../../ships/ship/ships'

const text = prose.trim().min(1).describe('The text of the note.')
const noteId = reference.describe("The note's id, as in the campaign file.")
const ship = reference.nullish().describe('The ship that it is about, or null for none.')
const told = z.boolean().describe('The players can see it.')

const opening = (note: Note): string => quoted(note.text.replace(/\s+/g, ' '))

function findNote({ notes }: State, id: string): Note {
  return Object.hasOwn(notes, id) ? notes[id]! : refuse(`There is no note with the id ${quoted(id)}.`)
}

const addNote = rule({ text, ship, told: told.default(false) }, (state, command, table) => {
  const id = newId(state, 'note')
  const note = {
    id,
    text: command.text,
    shipId: command.ship ? findShip(state, command.ship).id : null,
    archived: false,
    told: command.told,
  }
  state.notes[id] = note
  table.file({ noteId: id })
  table.log(`Wrote a note: ${opening(note)}`)
})

const editNote = rule({ note: noteId, text: text.optional(), ship, told: told.optional() }, (state, command, table) => {
  const note = findNote(state, command.note)
  if (command.text !== undefined) note.text = command.text
  if (command.told !== undefined) note.told = command.told
  if (command.ship !== undefined && command.ship !== note.shipId)
    note.shipId = command.ship === null ? null : findShip(state, command.ship).id
  table.log('Edited a note.')
})

const archiveNote = (archived: boolean): ReturnType<typeof rule<{ note: typeof reference }>> =>
  rule({ note: noteId }, (state, command, table) => {
    findNote(state, command.note).archived = archived
    table.log(archived ? 'Deleted a note.' : 'Restored a note.')
  })

/** Each game night stores a snapshot of every ship, so only a few are kept, in case a mark is removed. */
const NIGHTS_KEPT = 3

const markGameNight = rule(
  { title: name.optional().describe('A title for the game night.') },
  (state, command, table, past) => {
    const number = past.log.filter((line) => isGameNight(past.state, line)).length + 1
    const title = command.title ?? `Game night ${number}`
    const ships = gameNightSnapshots(plain(state), table.balance)
    state.gameNights.push({ lineId: past.log.length + 1, title, day: state.day, ships })
    if (state.gameNights.length > NIGHTS_KEPT) state.gameNights.shift()
    table.log(command.title ? `Game night ${number}: ${title}` : title)
  },
)

const removeGameNight = rule(
  { line: z.int().optional().describe("The mark's line number in the Log. Left out, it is the latest mark.") },
  (state, command, table, past) => {
    const mark =
      past.log.findLast((line) => isGameNight(past.state, line) && line.id === (command.line ?? line.id)) ??
      refuse(
        `No game night is marked${command.line === undefined ? '' : ` at line ${figure(command.line)} of the log`}.`,
      )
    state.gameNights = plain(state.gameNights).filter(({ lineId }) => lineId !== mark.id)
    state.corrected[`line-${mark.id}`] = past.log.length + 1
    table.file({ corrects: mark.id })
    table.log(`Removed the mark ${quoted(mark.summary)}.`)
  },
)

export const logCommands = {
  'note.add': described('Adds a note to the Log.', addNote),
  'note.edit': described('Edits a note.', editNote),
  'note.delete': described('Deletes a note.', archiveNote(true)),
  'note.restore': described('Restores a deleted note.', archiveNote(false)),
  'game-night.mark': described('Marks a game night, so that you can later see what has changed since.', markGameNight),
  'game-night.remove': described('Removes the mark of a game night.', removeGameNight),
}
