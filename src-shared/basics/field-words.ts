import type { FieldFault } from './refusal'
import { capitalised } from './text/words'

/** The keys that do not read as plain words once they are spelled out. */
const WORDS: Record<string, string> = {
  ac: 'AC',
  hp: 'HP',
  dc: 'DC',
  lb: 'weight',
  mph: 'pace',
  hands: 'sailors',
  stores: 'cargo',
  berths: 'people aboard',
  figures: 'stats',
  cargoTons: 'cargo',
  hoursPerDay: 'hours a day',
  crewCut: "crew's share",
  widthMiles: 'width of the map',
  x: 'miles from the west edge',
  y: 'miles from the north edge',
}

const inWords = (key: string): string =>
  Object.hasOwn(WORDS, key) ? WORDS[key]! : key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

function nameOf(path: FieldFault['path']): string {
  const last = inWords(path.findLast((step) => typeof step === 'string') ?? 'this')
  return path[0] === 'rolls' && path.length > 1 ? `Each ${last} roll` : capitalised(last)
}

/** What is wrong with a field, for a form. Without the form's own label, the field is named in plain words. */
export function faultWords({ path, problem }: FieldFault, label?: string): string {
  return `${label ?? nameOf(path)}${problem}`
}

/** A hand-written refusal gives a script key in brackets after the plain words, and the window leaves it out. */
export function withoutKeys(message: string): string {
  return message.replace(/ \("[a-z][a-zA-Z]*"(?: in a script)?\)/g, '')
}
