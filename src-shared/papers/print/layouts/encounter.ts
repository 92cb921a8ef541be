import { active, pick } from '../../../basics/lookup'
import { refuse } from '../../../basics/refusal'
import { feet } from '../../../basics/text/measures'
import { capitalised, counted, figure, signed } from '../../../basics/text/words'
import { armourOfCreature } from '../../../fights/encounters/armour'
import { creatureOf, everyone, fightOf, nameOf, shipOf, type Fight } from '../../../fights/encounters/fight'
import { styleWords } from '../../../fights/encounters/reminders'
import { healthOf, isOurs, isVessel } from '../../../fights/encounters/standing'
import { isSeenByParty } from '../../../fights/encounters/surroundings'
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
import type { Combatant } from '../../../records/encounters'
import type { Ship } from '../../../records/ships'
import { armourOf } from '../../../ships/crew/pilot'
import { hullOf } from '../../../ships/ship/parts'
import { inVelocityStyle } from '../../stat-block/velocity-card'
import type { HandoutSection, TableColumn } from '../handout'
import { handoutPiece, type Layout, type Piece } from '../print-job'
import type { PrintRequest } from '../request'
import { isWithheld, printedBlock } from '../ships'

const COLUMNS: TableColumn[] = [
  { label: 'Who', kind: 'name' },
  { label: 'Kind' },
  { label: 'Lies' },
  { label: 'Heading' },
  { label: 'Speed', kind: 'figures' },
  { label: 'AC', kind: 'figures' },
  { label: 'HP', kind: 'figures' },
  { label: 'Init., damage', kind: 'blank' },
]

/** A stranger has no fleet to say whether the players know her, so her side says. */
function shipToPrint(fight: Fight, one: Combatant): Ship | null {
  const ship = shipOf(fight, one)
  return ship && one.body.kind === 'stranger' ? { ...ship, revealed: ship.revealed ?? isOurs(one) } : ship
}

function row(fight: Fight, one: Combatant, players: boolean): string[] {
  const ship = shipToPrint(fight, one)
  const seen = [
    nameOf(fight, one),
    kindWords(fight, one),
    `${stationWords(fight, one)}${one.isWaiting ? ', later' : ''}`,
    capitalised(compassWords(one.heading)),
  ]
  if (ship ? isWithheld(fight.state, ship, { players }) : players && !isOurs(one)) return seen
  const ac = ship ? armourOf(fight.state, ship, hullOf(ship), fight.rules) : armourOfCreature(fight, creatureOf(one)!)
  const health = healthOf(fight, one)
  return [...seen, feet(speedOn(fight, one, one.heading)), String(ac ?? ''), health ? figure(health.hp) : '']
}

function conduct(fight: Fight, one: Combatant): HandoutSection {
  const creature = creatureOf(one)
  const attack = creature?.attack
  const gives = yieldWords(one)
  const sentences = [
    `${capitalised(tacticWords(one))}.`,
    gives && `${creature ? 'Withdraws' : 'Strikes'} ${gives}.`,
    one.marines > 0 && `Carries ${counted(one.marines, 'marine')}.`,
    one.colours && `Flies ${one.colours}.`,
    attack &&
      `Attacks ${attack.times > 1 ? `${attack.times} times ` : ''}at ${signed(attack.toHit)} within ${feet(attack.reach)}, for ${attack.damage} ${attack.damageType}.`,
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
  const seen: HandoutSection[] = [
    { kind: 'facts', facts },
    ...section('The surroundings', [{ kind: 'paragraph', lead: `${weather!.value}.`, text: setting }]),
    ...section('Who is there', table),
  ]
  const reminders = section(
    'At the table',
    (shown.length > ROOM_FOR_RULES ? [] : styleWords(fight)).map((words) => ({ kind: 'paragraph', ...words })),
  )
  if (players) return [...seen, ...reminders]
  return [
    ...seen,
    ...section('The players’ intent', paragraph(partyIntent)),
    ...section('The other side’s intent', [
      ...paragraph(otherIntent),
      ...shown.filter((one) => !isOurs(one)).map((one) => conduct(fight, one)),
    ]),
    ...section(
      'Running it',
      paragraph(`${notes}${lastRound === null ? '' : ` The other side breaks off after round ${lastRound}.`}`.trim()),
    ),
    ...reminders,
  ]
}

function cardOf(fight: Fight, one: Combatant, request: PrintRequest): Piece[] {
  const ship = shipToPrint(fight, one)
  if (!ship) return []
  const block = printedBlock(fight.state, ship, request)
  const content = fight.encounter.style === 'velocity' ? inVelocityStyle(fight, one, block) : block
  return [{ form: 'card', title: ship.name, content }]
}

export const encounterSheet: Layout = {
  label: 'Encounter',
  hint: 'One page to run it from, and a card for each ship',
  showsShips: true,
  cards: { stock: 'half', backs: 'none' },
  subject: {
    noun: 'encounter',
    choices: ({ state }) => active(state.encounters).filter(({ stage }) => stage !== 'closed'),
  },
  compose(campaign, request) {
    const choices = this.subject!.choices(campaign)
    const { id } =
      request.of === undefined
        ? (choices[0] ?? refuse('There is no encounter to print. Prepare one first.'))
        : pick(choices, request.of, 'encounter')
    const fight = fightOf(campaign.state, campaign.state.encounters[id]!)
    const { players } = request
    // The GM's name for it often tells what is coming.
    const name = players ? 'Sail ho!' : fight.encounter.name
    const shown = everyone(fight).filter(
      (one) => isVessel(one) && !shipOf(fight, one)?.archived && (!players || isSeenByParty(fight, one)),
    )
    const page = handoutPiece({
      kind: 'Encounter',
      title: name,
      subtitle: `In the ${fight.encounter.style} style`,
      sections: passagesOf(fight, shown, players),
      hasSecrets: !players,
    })
    const cards = shown.flatMap((one) => cardOf(fight, one, request))
    return { title: players ? 'An encounter at sea' : `${name}, encounter`, pieces: [page, ...cards] }
  },
}
