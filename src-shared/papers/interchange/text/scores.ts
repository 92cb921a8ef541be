import { ABILITIES, type Ability } from '../../../records/designs'

const NAME = /^(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?$/i
const FILLER = /^(?:mod|save|score|ability|[+–-]\d\d?)$/i
const VALUE = /^(?:\d{1,3}|[-–—])$/
const MODIFIER = /\( ?[-–+]? ?\d\d? ?\)/g

const tokensOf = (text: string): string[] =>
  text
    .replace(MODIFIER, ' ')
    .split(/[ |:,;]+/)
    .filter(Boolean)

function isAllScores(text: string): boolean {
  return text.length < 400 && tokensOf(text).every((token) => [NAME, FILLER, VALUE].some((kind) => kind.test(token)))
}

/** A line that starts the ability scores. Bare numbers could be anything, so they need their modifiers. */
export function opensScores(text: string): boolean {
  return isAllScores(text) && (/\p{L}/u.test(text) || (text.match(MODIFIER)?.length ?? 0) >= 3)
}

/** Whether a line goes on from the scores so far. A number that no ability is waiting for is a page's. */
export function continuesScores(sofar: string, text: string): boolean {
  if (sofar.length > 400 || !isAllScores(text)) return false
  const tokens = tokensOf(sofar)
  const count = (kind: RegExp): number => tokens.filter((token) => kind.test(token)).length
  return !VALUE.test(text) || count(NAME) > count(VALUE)
}

/** Each number goes to the first ability that has none yet, which reads rows, columns and the 2024 table alike. */
export function readScores(text: string): Partial<Record<Ability, string>> {
  const tokens = tokensOf(text)
  const named = tokens.flatMap((token) => (NAME.exec(token)?.[1]?.toLowerCase() as Ability | undefined) ?? [])
  const values = tokens.filter((token) => VALUE.test(token))
  return Object.fromEntries((named.length > 0 ? named : ABILITIES).map((ability, place) => [ability, values[place]]))
}
