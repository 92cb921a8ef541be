import { expect, test } from 'vitest'
import { COMMANDS } from '@shared/campaign/commands'
import { descriptionOf, fieldsOf, scriptReference } from './script-reference'

/** These mean the same in every command, and need no more said. */
const PLAIN_FIELDS = ['name']

test.each(Object.keys(COMMANDS))('%s is described, and so is each of its fields', (type) => {
  const undescribed = fieldsOf(type).flatMap(({ key, schema }) =>
    descriptionOf(schema) || PLAIN_FIELDS.includes(key) ? [] : key,
  )
  expect([Boolean(COMMANDS[type].description), undescribed]).toEqual([true, []])
})

test('the reference of script commands is up to date (`npm run reference` remakes it)', () =>
  expect(scriptReference()).toMatchFileSnapshot('../../../docs/reference/script-commands.md'))
