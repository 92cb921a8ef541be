import * as z from 'zod'
import { archiveRules } from '../../campaign/archive'
import { count, name, oneOf, positiveCount, prose, reference } from '../../campaign/fields'
import { active, claimName, plain } from '../../campaign/lookup'
import { assignGiven, rule, type Fields } from '../../campaign/rule'
import { newId, type State } from '../../campaign/state'
import type { Table } from '../../campaign/table'
import { BOTTOMS } from '../../rulebooks/encounters'
import { FAIR, Weather } from '../../weather/schema'
import { rollWeather } from '../../weather/weather'
import { weatherWords } from '../../weather/words'
import type { Play } from '../fight'
import { encounterRule, runWithin } from '../order-rule'
import { Encounter, STYLES } from '../schema'
import { begin, requireStyle, usualStyle } from './begin'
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
export type Setting = z.output<Fields<typeof settingFields>>

function takeSetting({ encounter, table }: Play, { weather, ...setting }: Setting): void {
  if (setting.style) requireStyle(table, setting.style)
  assignGiven(encounter, setting)
  if (weather === 'roll') encounter.weather = rollWeather(table)
  else if (weather) assignGiven(encounter.weather, weather)
}

export function newEncounter(state: State, called: string, setting: Setting, table: Table): Play {
  const id = newId(state, 'encounter')
  state.encounters[id] = Encounter.parse({
    id,
    name: claimName(active(plain(state.encounters)), called, 'encounter'),
    style: usualStyle(table.rules),
    weather: FAIR,
  })
  const play = { state, encounter: state.encounters[id], rules: table.rules, table, overrules: false }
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
  return setting.weather
    ? `The weather for ${encounter.name}: ${weatherWords(encounter.weather).toLowerCase()}.`
    : `Changed ${encounter.name}.`
})

const start = encounterRule({}, (play) => {
  begin(play)
  return `${play.encounter.name} began.`
})

const archive = archiveRules({ field: 'encounter', things: (state) => state.encounters })

export const keepCommands = {
  'encounter.add': add,
  'encounter.edit': edit,
  'encounter.begin': start,
  'encounter.delete': archive.delete,
  'encounter.restore': archive.restore,
}
