import { formatDay } from '../../../basics/calendar/calendar'
import { active } from '../../../basics/lookup'
import { refuse } from '../../../basics/refusal'
import { capitalised, figure, signed, spelledOut } from '../../../basics/text/words'
import { DANGERS, HAZARD_ROLES, type OwnHazard } from '../../../records/hazards'
import type { State } from '../../../records/state'
import type { Voyage } from '../../../records/voyages'
import { isFollowed, rulesOf, type Rules } from '../../../rulebooks/rules'
import { checkWords, harmWords } from '../../../sea/hazards/event-table'
import { hazardRoller } from '../../../sea/hazards/hazard'
import { hazardKind, hazardTerms, hazardLossWords, type HazardLimits } from '../../../sea/hazards/terms'
import { eventsAhead, groupHazardsAhead, pinsAhead, pinWords, reachedWords } from '../../../sea/voyages/day-words'
import { outlookOf, paceOn, sailorsOf, type DayAhead } from '../../../sea/voyages/outlook'
import { legsAhead, milesToGo } from '../../../sea/voyages/route'
import { campaignDayOf, isOver, shipsNamed } from '../../../sea/voyages/voyages'
import { hazardWords, milesWords, passageWords, shipWords } from '../../../sea/voyages/words'
import { crewRoll } from '../../../ships/crew/quality'
import { weatherWords } from '../../../ships/weather/words'
import { figures, titledTable, type HandoutSection, type TableColumn } from '../handout'
import { handoutJob, type Layout } from '../print-job'
import { GROUP_KINDS, GROUP_RESULTS } from '../../../records/group-hazards'
import { outcomeWords, postWords } from '../../../sea/hazards/group-words'
import { asGroupHazard } from '../../../sea/voyages/group-perils'
import { hasHazards } from '../../../sea/voyages/run'

function dayRow(state: State, voyage: Voyage, day: DayAhead, isSpare: boolean, rules: Rules): string[] {
  const { number, plan, hazard, lostDc } = day
  const events = eventsAhead(state, voyage, day, rules).map(
    ({ ship, event }) => `${event.name}${voyage.members.length > 1 ? `, aboard ${ship.name}` : ''}.`,
  )
  const storm = asGroupHazard(hazard, rules)
  const checks = [
    hazard &&
      `Hazard: ${hazardWords(hazard)}. ${storm ? `As a storm, DC ${storm.dc}.` : (hazardKind(state, hazard)?.text ?? '')}`.trim(),
    ...groupHazardsAhead(state, voyage, day, rules).map((words) => `Hazard: ${words}.`),
    lostDc !== null && !hazard && `Navigate: Wis, Survival, DC ${lostDc}.`,
  ]
  const notes = [
    ...reachedWords(state, voyage, day).map((words) => `${words}.`),
    ...pinsAhead(voyage, day).map((pin) => pinWords(state, pin)),
  ]
  return [
    figure(number),
    formatDay(state.calendar, campaignDayOf(state, voyage, number)),
    plan?.weather ? weatherWords(plan.weather) : 'Not rolled',
    [...checks, ...events].filter(Boolean).join('\n'),
    [isSpare && 'If she is delayed.', ...notes].filter(Boolean).join('\n'),
    isSpare ? '' : figure(Math.round(day.milesToGo)),
    '',
  ]
}

function eventSections(state: State, voyage: Voyage, days: readonly DayAhead[], rules: Rules): HandoutSection[] {
  const events = new Set(days.flatMap((day) => eventsAhead(state, voyage, day, rules).map(({ event }) => event)))
  return titledTable('The events', {
    columns: [
      { label: 'Event', kind: 'name' },
      ...['Text to read out', 'Check', 'On a failure'].map((label) => ({ label })),
    ],
    rows: [...events].map((event) => [event.name, event.text, checkWords(event), capitalised(harmWords(event))]),
  })
}

const headed = (words: readonly string[]): TableColumn[] => figures(...words.map(spelledOut).map(capitalised))

/** By the book, or in one of the GM's own. */
function resultsTable(own: OwnHazard | undefined, rules: Rules): HandoutSection[] {
  const { great } = rules.hazards
  const terms = hazardTerms(own, 'ordinary', rules)
  const from = (result: keyof HazardLimits): string[] =>
    DANGERS.map((danger) => `${hazardTerms(own, danger, rules).limits[result]}+`)
  const toll = (result: 'partial' | 'disaster'): string =>
    `${hazardLossWords(terms, result)}\n${terms[result].text}`.trim()
  return titledTable(`Result of the total${own ? ` in ${own.name}` : ''}`, {
    columns: [{ label: 'Result', kind: 'name' }, { label: 'Effect' }, ...headed(DANGERS)],
    rows: [
      ['Great success', `Quality ${signed(great.quality)} for ${great.days} days`, ...from('great')],
      ['Success', 'Unharmed', ...from('unharmed')],
      ['Partial disaster', toll('partial'), ...from('partial')],
      ['Disaster', toll('disaster'), ...DANGERS.map(() => 'less')],
    ],
  })
}

function hazardSections(state: State, voyage: Voyage, rules: Rules): HandoutSection[] {
  const kinds = new Set(legsAhead(voyage).flatMap(({ hazard }) => (hazard && hazardKind(state, hazard)) ?? []))
  return [
    { kind: 'heading', text: 'On a hazard day, add up seven d20s' },
    {
      kind: 'table',
      columns: [{ label: 'Ship', kind: 'name' }, ...headed([...HAZARD_ROLES, 'crew'])],
      rows: sailorsOf(state, voyage).map((ship) => [
        ship.name,
        ...HAZARD_ROLES.map((role) => hazardRoller(state, ship, role, rules)).map((officer) =>
          officer ? signed(officer.modifier) : 'counts 0',
        ),
        signed(crewRoll(ship, rules).score),
      ]),
    },
    ...[undefined, ...kinds].flatMap((own) => resultsTable(own, rules)),
  ]
}

/** The GM's own hazards go by totals, whichever book the voyage follows. */
function usesTotals(voyage: Voyage, rules: Rules): boolean {
  return isFollowed(rules, 'hazards') || (hasHazards(rules) && legsAhead(voyage).some(({ hazard }) => hazard?.kind))
}

function groupSections(rules: Rules): HandoutSection[] {
  return titledTable('Hazards: each officer rolls, and the crew rolls d20 + quality', {
    columns: [
      { label: 'Hazard', kind: 'name' },
      ...['Who rolls', ...GROUP_RESULTS].map((label) => ({ label: capitalised(spelledOut(label)) })),
    ],
    rows: GROUP_KINDS.map((kind) => [
      rules.groupHazards.kinds[kind].name,
      postWords(kind, rules).join('\n'),
      ...GROUP_RESULTS.map((result) => outcomeWords(kind, result, rules)),
    ]),
  })
}

export const voyageSheet: Layout = {
  label: "GM's voyage sheet",
  hint: 'A row for each coming day, with blanks for the checks',
  subject: {
    noun: 'open voyage',
    choices: ({ state }) => active(state.voyages).filter((voyage) => !isOver(state, voyage)),
  },
  compose({ state }, request) {
    if (request.players)
      refuse("A voyage sheet is only for the GM, and has no players' copy. Print the ship's log for them.")
    const voyage = state.voyages[request.of!]!
    const rules = rulesOf(state)
    const { days, arrival } = outlookOf(state, voyage, rules)
    const facts = [
      { label: 'Distance left', value: milesWords(milesToGo(voyage)) },
      { label: 'Each day, in ordinary wind', value: milesWords(paceOn(state, voyage, rules)) },
      { label: 'Arrives, if all goes well', value: arrival === null ? 'She cannot move' : `Day ${figure(arrival)}` },
      ...(voyage.navigatorDc === null
        ? []
        : [
            {
              label: 'Navigator',
              value: voyage.percentSaved === null ? `DC ${voyage.navigatorDc}` : `Saves ${voyage.percentSaved}%`,
            },
          ]),
    ]
    return handoutJob({
      kind: 'Voyage sheet',
      title: voyage.name,
      subtitle: `${shipWords(shipsNamed(state, voyage))}: ${passageWords(state, voyage)}`,
      hasSecrets: true,
      isWide: true,
      sections: [
        { kind: 'facts', facts },
        {
          kind: 'table',
          columns: [
            { label: 'Day', kind: 'figures' },
            { label: 'Date', kind: 'name' },
            ...['Weather', 'Checks', 'Notes'].map((label) => ({ label })),
            { label: 'Miles left', kind: 'figures' },
            { label: 'Results', kind: 'blank' },
          ],
          rows: days.map((day) => dayRow(state, voyage, day, day.number > (arrival ?? Infinity), rules)),
        },
        ...eventSections(state, voyage, days, rules),
        ...(usesTotals(voyage, rules) ? hazardSections(state, voyage, rules) : []),
        ...(isFollowed(rules, 'group-hazards') ? groupSections(rules) : []),
      ],
    })
  },
}
