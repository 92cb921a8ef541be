import * as z from 'zod'
import { uncapitalised } from '../../basics/text/words'
import { count, name, oneOf, positiveCount, prose, reference } from '../../basics/fields'
import { active, claimName, findDeleted, plain } from '../../basics/lookup'
import { archiveRules } from '../../engine/archive'
import { assignGiven, rule, type Fields } from '../../engine/rule'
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
import { addOwnShip } from './muster'

const settingFields = {
  style: oneOf(STYLES).optional(),
  hasMap: z.boolean().optional(),
  /** Any of its fields, or "roll". */
  weather: z.union([z.literal('roll'), Weather.partial()]).optional(),
  visibility: count.nullish(),
  roughSeas: z.boolean().nullish(),
  pilotDc: z.int().min(0).max(100).nullish(),
  hasCover: z.boolean().optional(),
  depth: count.nullish(),
  bottom: oneOf(BOTTOMS).optional(),
  setting: prose.optional(),
  partyIntent: prose.optional(),
  otherIntent: prose.optional(),
  notes: prose.optional(),
  lastRound: positiveCount.nullish(),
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
  { name, ship: reference.optional(), ...settingFields },
  (state, { name: called, ship, ...setting }, table) => {
    const play = newEncounter(state, called, setting, table)
    if (ship) runWithin(play, addOwnShip, { encounter: play.encounter.id, ship, side: 'party' })
    table.log(`Prepared the encounter ${called}.`)
  },
)

const edit = encounterRule({ name: name.optional(), ...settingFields }, (play, { name: called, ...setting }) => {
  const { encounter } = play
  if (called) encounter.name = claimName(active(plain(play.state.encounters)), called, 'encounter', encounter.id)
  takeSetting(play, setting)
  if (setting.weather) followWind(play)
  return setting.weather
    ? `The weather for ${encounter.name}: ${uncapitalised(weatherWords(encounter.weather))}.`
    : `Changed ${encounter.name}.`
})

const start = encounterRule({}, (play) => {
  begin(play)
  return `${play.encounter.name} began.`
})

const archive = archiveRules({ field: 'encounter', things: (state) => state.encounters })

const restore = rule({ encounter: reference }, (state, command, table, past) => {
  const encounter = findDeleted(state.encounters, command.encounter, 'encounter')
  if (isUnderWay(encounter)) resume({ state, encounter, rules: table.rules, table })
  archive.restore.run(state, command, table, past)
})

export const keepCommands = {
  'encounter.add': add,
  'encounter.edit': edit,
  'encounter.begin': start,
  'encounter.delete': archive.delete,
  'encounter.restore': restore,
}
