import { expect, test } from 'vitest'
import { concernsOf } from '@shared/campaign/attention/attention'
import { compose } from '@shared/papers/print/compose'
import { Battle } from './battle'

/** The Gull has sailed to the encounter that is pinned to day 3. */
function atThePin() {
  return new Battle()
    .run('rule.set', { rule: 'seaEvents.percent', value: 0 })
    .run('ship.add', { name: 'Gull', design: 'Brig', owners: { Ada: 1 } })
    .gull('encounter.add', { name: 'The trap' })
    .run('encounter.stranger', { name: 'Crow', design: 'Cog' })
    .gull('voyage.plan', { name: 'Out', miles: 2000, heading: 'E' })
    .gull('voyage.day', { day: 3, encounter: 'The trap' })
    .gull('voyage.sail', { days: 3, skipChecks: true })
}
const fought = (game = atThePin()) => game.start({ Gull: 20 }).damage('Hull', 40).damage('crew', 2).run('encounter.end')
const voyage = (game) => Object.values(game.state.voyages)[0]
const battles = (game, day = 3) =>
  voyage(game).sailed[day].lines.flatMap(({ encounterId, text }) => (encounterId ? text : []))
const isOffered = (game) => concernsOf(game.campaign).some(({ page }) => page.startsWith('voyages/'))

test('a pinned encounter that was fought is in the printed ship’s log, and is offered no more', () => {
  expect(isOffered(atThePin())).toBe(true)
  const game = fought().run('encounter.close')
  const printed = JSON.stringify(compose(game.campaign, { layout: 'ships-log', of: voyage(game).id, players: true }))
  expect(printed).toContain('She fights a battle with Crow, and loses 40 HP and 2 sailors.')
  expect(printed).not.toContain('The trap')
  expect(isOffered(game)).toBe(false)
})

test('a fight that is taken up again is told once', () => {
  expect(battles(fought(fought()))).toEqual(['She fights a battle with Crow, and loses 80 HP and 4 sailors.'])
})

test('it goes on the pinned day, though it was played later', () => {
  const game = fought(atThePin().gull('voyage.sail', { skipChecks: true }))
  expect([battles(game, 3).length, battles(game, 4).length]).toEqual([1, 0])
})

test('it names no secret ship, and nobody who stayed hidden', () => {
  const game = atThePin()
    .run('ship.add', { name: 'Nightjar', design: 'Cog' })
    .run('ship.reveal', { ship: 'Nightjar', revealed: false })
    .run('encounter.ship', { ship: 'Nightjar', side: 'enemy' })
    .set('Crow', { hidden: 30 })
  expect(battles(game.run('encounter.begin').run('encounter.close'))).toEqual([
    'She meets an unknown ship, and there is no fight.',
  ])
})
