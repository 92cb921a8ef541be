import { expect, test } from 'vitest'
import * as z from 'zod'
import { checked } from '@shared/basics/checked'
import { faultWords, withoutKeys } from '@shared/basics/field-words'
import { attempt } from '@shared/basics/refusal'

const Fields = z.object({
  hands: z.int().max(10),
  rolls: z.record(z.string(), z.array(z.int())).optional(),
  longRange: z.int().min(1).optional(),
})

function refusalsOf(fields: object, label?: string): string[] {
  const result = attempt(() => checked(Fields, fields))
  return result.ok ? [] : [result.message, faultWords(result.field!, label)]
}

test.each([
  [{}, '"hands" is missing.', 'Sailors is missing.'],
  [{ hands: null }, '"hands" must be a number, not null.', 'Sailors is missing.'],
  [{ hands: 1, longRange: 0 }, '"longRange" must be at least 1, not 0.', 'Long range must be at least 1, not 0.'],
  [
    { hands: 1, rolls: { attack: [NaN] } },
    '"rolls.attack.0" must be a number, not NaN.',
    'Each attack roll must be a number.',
  ],
])('a script is told the key, and a form is told plain words: %j', (fields, forScript, forForm) => {
  expect(refusalsOf(fields)).toEqual([forScript, forForm])
})

test("a form's own label names the field", () => {
  expect(refusalsOf({ hands: 11 }, 'Prize crew')[1]).toBe('Prize crew must be at most 10, not 11.')
})

test('a key in brackets is only for scripts', () => {
  expect(withoutKeys('Choose "Let past dates change" ("changeDates" in a script).')).toBe(
    'Choose "Let past dates change".',
  )
  expect(withoutKeys('Say who pays ("from") or is paid ("to").')).toBe('Say who pays or is paid.')
})
