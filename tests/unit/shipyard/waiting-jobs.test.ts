import { expect, test } from 'vitest'
import { concernsOf } from '@shared/campaign/attention/attention'
import { BRIN, inPort, material } from '../support/table'

const waiting = (game) => concernsOf(game.campaign).filter(({ text }) => text.includes('is waiting'))

test('a repair and a modification that wait for a deleted shipwright need attention', () => {
  const gull = inPort('Cog').damage('Hull', 50).gull('person.add', BRIN).gull('store.buy', material(30))
  gull.gull('repair', { method: 'shipwright', by: 'Brin', later: true })
  gull.gull('mod.build', { mod: 'reinforced-hull', by: 'Brin', later: true })
  expect(waiting(gull)).toEqual([])
  expect(waiting(gull.run('person.delete', { person: 'Brin' })).map(({ text }) => text)).toEqual([
    'Her shipwright job is waiting. Brin has been deleted. Give the work to someone else.',
    'The work on Reinforced Hull is waiting. Brin has been deleted. Give the work to someone else.',
  ])
})

test("so does a dockyard's job while she is at sea, until it is stopped", () => {
  const gull = inPort('Cog').damage('Hull', 50).gull('repair', { method: 'dockyard', later: true })
  const { type, ...fields } = waiting(gull.gull('ship.move', { port: null }))[0].actions[0].command
  expect(waiting(gull.run(type, fields))).toEqual([])
})
