import { capitalised, spelledOut } from '@shared/basics/text/words'

export interface Option<Value> {
  value: Value
  label: string
  disabled?: boolean
}

/** Ships, ports, fleets and the like, chosen by id. */
export function byName(things: readonly { id: string; name: string }[]): Option<string>[] {
  return things.map(({ id, name }) => ({ value: id, label: name }))
}

/** The options, led by one that means none of them. */
export function byNameOr(none: string, things: readonly { id: string; name: string }[]): Option<string | null>[] {
  return [{ value: null, label: none }, ...byName(things)]
}

export function byWord<Word extends string>(words: readonly Word[]): Option<Word>[] {
  return words.map((word) => ({ value: word, label: capitalised(spelledOut(word)) }))
}
