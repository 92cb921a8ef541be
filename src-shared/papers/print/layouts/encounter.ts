import { active } from '../../../basics/lookup'
import { feet } from '../../../basics/text/measures'
import { capitalised, counted, figure, signed } from '../../../basics/text/words'
import { difficultyOf, difficultyWords } from '../../../fights/creatures/difficulty'
import { armourOfCreature } from '../../../fights/encounters/armour'
import { creatureOf, everyone, fightOf, nameOf, shipOf, type Fight } from '../../../fights/encounters/fight'
import { styleWords } from '../../../fights/encounters/reminders'
import { healthOf, isOurs, isVessel } from '../../../fights/encounters/standing'
import {
  compassWords,
  defenceWords,
  kindWords,
  seaFacts,
  stationWords,
  yieldWords,
} from '../../../fights/encounters/words'
import { speedOn } from '../../../fights/helm/speed'
import { tacticWords } from '../../../fights/turns/intents'
import type { Campaign } from '../../../records/campaign'
import type { Combatant } from '../../../records/encounters'
import type { Ship } from '../../../records/ships'
import { armourOf } from '../../../ships/crew/pilot'
import { hullOf } from '../../../ships/ship/parts'
import { isKnownCombatant } from '../../players/encounters'
import { inVelocityStyle } from '../../stat-block/velocity-card'
import { titledTable, type HandoutSection, type TableColumn } from '../handout'
import { handoutPiece, type Layout, type Piece } from '../print-job'
import type { PrintRequest } from '../request'
import { secretNotes, shipPaper } from '../secrets'
import { printedBlock } from '../ships'
import { creaturePages } from './creature-blocks'
import { boardingPieces } from './decks'

const COLUMNS: TableColumn[] = [
  { label: 'Who', kind: 'name' },
  { label: 'Kind' },
  { label: 'Position' },
  { label: 'Heading' },
  { label: 'Speed', kind: 'figures' },
  { label: 'AC', kind: 'figures' },
  { label: 'HP', kind: 'figures' },
  { label: 'Init., damage', kind: 'blank' },
]

/** A one-off ship has no fleet, so her side decides whether the players know her. */
function shipToPrint(fight: Fight, one: Combatant): Ship | null {
  const ship = shipOf(fight, one)
  return ship && one.body.kind === 'stranger' ? { ...ship, revealed: isKnownCombatant(fight, one) } : ship
}

function row(fight: Fight, one: Combatant, players: boolean): string[] {
  const ship = shipToPrint(fight, one)
  const seen = [
    nameOf(fight, one),
    kindWords(fight, one),
    `${stationWords(fight, one)}${one.isWaiting ? ', later' : ''}`,
    capitalised(compassWords(one.heading)),
  ]
  if (players && !isKnownCombatant(fight, one)) return seen
  const ac = ship ? armourOf(fight.state, ship, hullOf(ship), fight.rules) : armourOfCreature(fight, creatureOf(one)!)
  const health = healthOf(fight, one)
  return [...seen, feet(speedOn(fight, one, one.heading)), String(ac ?? ''), health ? figure(health.hp) : '']
}

const CHARACTER_COLUMNS: TableColumn[] = [
  { label: 'Who', kind: 'name' },
  { label: 'Side' },
  { label: 'Where' },
  { label: 'AC', kind: 'figures' },
  { label: 'HP', kind: 'figures' },
  { label: 'Init., damage', kind: 'blank' },
]

function characterRow(fight: Fight, one: Combatant, players: boolean): string[] {
  const [name, where, health] = [nameOf(fight, one), kindWords(fight, one), healthOf(fight, one)]
  if (players && !isKnownCombatant(fight, one)) return [name, '', where]
  return [
    name,
    capitalised(one.side),
    where,
    String(armourOfCreature(fight, creatureOf(one)!) ?? ''),
    health ? figure(health.hp) : '',
  ]
}

function attackWords(one: Combatant): string {
  const attack = creatureOf(one)?.attacks[0]
  // One from the bestiary has a stat block of its own.
  if (!attack || creatureOf(one)!.species !== null) return ''
  const times = attack.times > 1 ? `${attack.times} times ` : ''
  return `Attacks ${times}at ${signed(attack.toHit)} within ${feet(attack.reach)}, for ${attack.damage} ${attack.damageType}.`
}

function characterNotes(fight: Fight, one: Combatant): HandoutSection[] {
  const text = [attackWords(one), creatureOf(one)!.species === null && defenceWords(creatureOf(one)!), one.notes]
    .filter(Boolean)
    .join(' ')
  return text ? [{ kind: 'paragraph', lead: `${nameOf(fight, one)}.`, text }] : []
}

function conduct(fight: Fight, one: Combatant): HandoutSection {
  const creature = creatureOf(one)
  const gives = yieldWords(one)
  const sentences = [
    `${capitalised(tacticWords(one))}.`,
    gives && `${creature ? 'Flees' : 'Surrenders'} ${gives}.`,
    one.marines > 0 && `Carries ${counted(one.marines, 'marine')}.`,
    one.colours && `Flies ${one.colours}.`,
    attackWords(one),
    creature && defenceWords(creature),
    one.notes,
  ]
  return { kind: 'paragraph', lead: `${nameOf(fight, one)}.`, text: sentences.filter(Boolean).join(' ') }
}

const paragraph = (text: string): HandoutSection[] => (text.trim() ? [{ kind: 'paragraph', text }] : [])
const section = (text: string, sections: HandoutSection[]): HandoutSection[] =>
  sections.length > 0 ? [{ kind: 'heading', text }, ...sections] : []

/** With more ships and monsters than this, the rules would push it onto a second page. */
const ROOM_FOR_RULES = 4

function passagesOf(fight: Fight, shown: Combatant[], players: boolean): HandoutSection[] {
  const { setting, partyIntent, otherIntent, notes, lastRound } = fight.encounter
  const [weather, ...facts] = seaFacts(fight)
  const table: HandoutSection[] =
    shown.length > 0 ? [{ kind: 'table', columns: COLUMNS, rows: shown.map((one) => row(fight, one, players)) }] : []
  const characters = everyone(fight).filter(({ body }) => body.kind === 'character')
  const seen: HandoutSection[] = [
    { kind: 'facts', facts },
    ...section('The surroundings', [{ kind: 'paragraph', lead: `${weather!.value}.`, text: setting }]),
    ...section('Who is there', table),
    ...titledTable('Characters', {
      columns: CHARACTER_COLUMNS,
      rows: characters.map((one) => characterRow(fight, one, players)),
    }),
  ]
  const reminders = section(
    'At the table',
    (shown.length > ROOM_FOR_RULES ? [] : styleWords(fight)).map((words) => ({ kind: 'paragraph', ...words })),
  )
  if (players) return [...seen, ...reminders]
  const difficulty = difficultyOf(fight)
  return [
    ...seen,
    ...section('Difficulty', paragraph(difficulty.xp > 0 ? difficultyWords(difficulty) : '')),
    ...section('The players’ intent', paragraph(partyIntent)),
    ...section('The other side’s intent', [
      ...paragraph(otherIntent),
      ...shown.filter((one) => !isOurs(one)).map((one) => conduct(fight, one)),
      ...characters.filter((one) => !isOurs(one)).flatMap((one) => characterNotes(fight, one)),
    ]),
    ...secretNotes(shown.flatMap((one) => shipOf(fight, one) ?? [])),
    ...section(
      'Running it',
      paragraph(`${notes}${lastRound === null ? '' : ` The other side leaves after round ${lastRound}.`}`.trim()),
    ),
    ...reminders,
  ]
}

function cardOf(campaign: Campaign, fight: Fight, one: Combatant, request: PrintRequest): Piece[] {
  const hers = shipToPrint(fight, one)
  if (!hers) return []
  const block = shipPaper(campaign, hers, request, ({ state }, ship) => printedBlock(state, ship, request))
  const content = fight.encounter.style === 'velocity' ? inVelocityStyle(fight, one, block) : block
  return [{ form: 'card', title: hers.name, content }]
}

export const encounterSheet: Layout = {
  label: 'Encounter',
  hint: 'One page to run it from, stat blocks, a card for each ship, deck plans and counters',
  grid: 'optional',
  showsShips: true,
  takesSecrets: true,
  cards: { stock: 'half', backs: 'none' },
  subject: {
    noun: 'encounter',
    choices: ({ state }) => active(state.encounters).filter(({ stage }) => stage !== 'closed'),
    seen: (id) => ({ encounterIds: [id] }),
  },
  compose(campaign, request) {
    const fight = fightOf(campaign.state, campaign.state.encounters[request.of!]!)
    const { players } = request
    const { name } = fight.encounter
    const shown = everyone(fight).filter((one) => isVessel(one) && !shipOf(fight, one)?.archived)
    const page = handoutPiece({
      kind: 'Encounter',
      title: name,
      subtitle: `In the ${fight.encounter.style} style`,
      sections: passagesOf(fight, shown, players),
      hasSecrets: !players,
    })
    const cards = shown.flatMap((one) => cardOf(campaign, fight, one, request))
    return {
      title: players ? name : `${name}, encounter`,
      pieces: [page, ...(players ? [] : creaturePages(fight)), ...cards, ...boardingPieces(campaign, fight, request)],
    }
  },
}
