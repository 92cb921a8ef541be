import * as z from 'zod'
import { uncapitalised } from '../../basics/text/words'
import { count, name, oneOf, positiveCount, prose, reference } from '../../basics/fields'
import { active, claimName, findDeleted, plain } from '../../basics/lookup'
import { archiveRules } from '../../engine/archive'
import { assignGiven, described, rule, type Fields } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { isUnderWay, BOTTOMS, Encounter, STYLES } from '../../records/encounters'
import { newId, type State } from '../../records/state'
import { FAIR, Weather } from '../../records/weather'
import { rollWeather } from '../../ships/weather/weather'
import { weatherWords } from '../../ships/weather/words'
import { type Play } from '../encounters/fight'
import { encounterRule, runWithin } from '../encounters/order-rule'
import { followWind } from '../helm/speed'
import { begin, requireStyle, resume, usualStyle } from './begin'
import { copyEncounter } from './copy'
import { addOwnShip } from './muster'

const settingFields = {
  style: oneOf(STYLES)
    .optional()
    .describe('The rules to fight by. The default is `velocity`, or `component` if Naval Combat is off.'),
  hasMap: z.boolean().optional().describe('False uses range bands only, with no map.'),
  weather: z
    .union([z.literal('roll'), Weather.partial()])
    .optional()
    .describe("Any of the weather's fields, or `roll`."),
  visibility: count.nullish().describe('In feet. Null uses the weather.'),
  roughSeas: z.boolean().nullish().describe('Whether the seas are rough. Null makes them rough in a strong wind.'),
  pilotDc: z.int().min(0).max(100).nullish().describe('The DC to turn in rough seas. Null uses the house rule.'),
  hasCover: z.boolean().optional().describe('Darkness or a rocky coast lets ships hide.'),
  depth: count.nullish().describe('In feet. Null is deep water.'),
  bottom: oneOf(BOTTOMS).optional().describe('What the sea bed is made of.'),
  setting: prose.optional().describe('What the players see, hear and smell.'),
  partyIntent: prose.optional().describe('What the players are likely to try.'),
  otherIntent: prose.optional().describe('What the other side wants, and when it gives up.'),
  notes: prose.optional().describe("The GM's notes for running it."),
  lastRound: positiveCount.nullish().describe('The other side leaves after this round. Null is never.'),
}
export type EncounterSetting = z.output<Fields<typeof settingFields>>

function takeSetting({ encounter, table }: Play, { weather, ...setting }: EncounterSetting): void {
  if (setting.style) requireStyle(table, setting.style)
  assignGiven(encounter, setting)
  if (weather === 'roll') encounter.weather = rollWeather(table)
  else if (weather) assignGiven(encounter.weather, weather)
}

export function newEncounter(state: State, called: string, setting: EncounterSetting, table: Table): Play {
  const id = newId(state, 'encounter')
  state.encounters[id] = Encounter.parse({
    id,
    name: claimName(active(plain(state.encounters)), called, 'encounter'),
    style: usualStyle(table.rules),
    weather: FAIR,
  })
  const play = { state, encounter: state.encounters[id], rules: table.rules, table }
  takeSetting(play, setting)
  return play
}

const add = rule(
  { name, ship: reference.optional().describe("The party's ship."), ...settingFields },
  (state, { name: called, ship, ...setting }, table) => {
    const play = newEncounter(state, called, setting, table)
    if (ship) runWithin(play, addOwnShip, { encounter: play.encounter.id, ship, side: 'party' })
    table.log(`Prepared the encounter ${called}.`)
  },
)

const edit = encounterRule(
  { name: name.optional().describe('A new name.'), ...settingFields },
  (play, { name: called, ...setting }) => {
    const { encounter } = play
    if (called) encounter.name = claimName(active(plain(play.state.encounters)), called, 'encounter', encounter.id)
    takeSetting(play, setting)
    if (setting.weather) followWind(play)
    return setting.weather
      ? `The weather for ${encounter.name}: ${uncapitalised(weatherWords(encounter.weather))}.`
      : `Changed ${encounter.name}.`
  },
)

const start = encounterRule({}, (play) => {
  begin(play)
  return `${play.encounter.name} began.`
})

const archive = archiveRules({ field: 'encounter', things: (state) => state.encounters })

const restore = rule({ encounter: reference.describe('The deleted encounter.') }, (state, command, table, past) => {
  const encounter = findDeleted(state.encounters, command.encounter, 'encounter')
  if (isUnderWay(encounter)) resume({ state, encounter, rules: table.rules, table })
  archive.restore.run(state, command, table, past)
})

export const keepCommands = {
  'encounter.add': described('Adds an encounter to prepare.', add),
  'encounter.edit': described("Changes an encounter's name, surroundings or notes.", edit),
  'encounter.begin': described(
    'Begins an encounter at the first sighting. Its ships leave port, and no days can pass until it ends.',
    start,
  ),
  'encounter.copy': described(
    'Adds a copy of an encounter as it was prepared, even if it has been fought.',
    copyEncounter,
  ),
  'encounter.delete': described('Deletes an encounter. It can be restored.', archive.delete),
  'encounter.restore': described('Restores a deleted encounter.', restore),
}
