import { name, reference } from '../../basics/fields'
import { active, claimName, find, plain, type Named } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { archiveRules } from '../../engine/archive'
import { rule } from '../../engine/rule'
import { eventFields, ownHazardFields } from '../../records/hazards'
import { newId, type State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { bookEvents } from './event-table'
import { limitsWords, hazardTerms } from './terms'

const MOST_ROWS = 500

function claimRow(others: readonly Named[], { id, name }: Named, noun: string): void {
  claimName(others, name, noun, id)
  if (others.length >= MOST_ROWS && !others.some((other) => other.id === id))
    refuse(`The table holds at most ${MOST_ROWS} ${noun}s.`)
}

const rivals = (state: State, rules: Rules): Named[] => [...bookEvents(rules), ...active(plain(state.seaEvents))]

export const defineEvent = rule(
  {
    event: reference.optional().describe('One of your events to replace. Left out, a new one is added.'),
    name,
    ...eventFields,
  },
  (state, { event, ...given }, table) => {
    const id = event === undefined ? newId(state, 'event') : find(state.seaEvents, event, 'event of your own').id
    claimRow(rivals(state, table.rules), { id, ...given }, 'event')
    state.seaEvents[id] = { id, archived: false, ...given }
    table.log(event === undefined ? `Added ${given.name} to the table of events.` : `Changed the event ${given.name}.`)
  },
)

export const eventArchive = archiveRules({ field: 'event', things: (state) => state.seaEvents, rivals })

export const defineHazard = rule(
  {
    hazard: reference.optional().describe('One of your hazards to replace. Left out, a new one is added.'),
    name,
    ...ownHazardFields,
  },
  (state, { hazard, ...given }, table) => {
    const id = hazard === undefined ? newId(state, 'hazard') : find(state.hazards, hazard, 'hazard of your own').id
    const own = { id, archived: false, ...given }
    claimRow(active(plain(state.hazards)), own, 'hazard')
    const { limits } = hazardTerms(own, 'ordinary', table.rules)
    if (limits.partial > limits.unharmed || limits.unharmed > limits.great)
      refuse(
        `A better result cannot need a lower total. ${own.name} would need ${limitsWords(limits)}. Change those totals.`,
      )
    state.hazards[id] = own
    table.log(hazard === undefined ? `Added the hazard ${own.name}.` : `Changed the hazard ${own.name}.`)
  },
)

export const hazardArchive = archiveRules({ field: 'hazard', things: (state) => state.hazards })
