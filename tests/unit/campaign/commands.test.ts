import { describe, expect, test } from 'vitest'
import { decide } from '@shared/campaign/decide'
import { runScript } from '@shared/campaign/script'
import { applyChange } from '@shared/records/change'
import { atSea, Game, inPort } from '../support/table'

describe('a refusal names the cause', () => {
  const hit = { ship: 'Gull', component: 'Hull', amount: 20 }
  test.each([
    ['ship.damage', { ...hit, ship: 'Gul' }, 'There is no ship called "Gul". Did you mean Gull?'],
    [
      'ship.damage',
      { ...hit, component: 'Sail' },
      'There is no component of Gull called "Sail". Did you mean Sails or Hull?',
    ],
    ['ship.damage', { ...hit, amount: -5 }, '"amount" must be at least 0, not -5.'],
    ['ship.damage', { ...hit, amount: 1e9 }, '"amount" must be at most 1,000,000, not 1000000000.'],
    ['ship.damage', { ...hit, amount: 2.5 }, '"amount" must be a whole number, not 2.5.'],
    ['ship.damage', { ship: 'Gull', component: 'Hull' }, '"amount" is missing.'],
    ['ship.damage', { ...hit, damgeType: 'fire' }, 'It has no field called "damgeType".'],
    ['ship.damage', { ...hit, ship: '__proto__' }, 'There is no ship called "__proto__". Did you mean Gull?'],
    ['payout', { ship: 'Gull', amount: '-5 gp' }, '"amount": "-5 gp" must be more than 0.'],
    [
      'ship.add',
      { name: ' GULL ', design: 'Cog' },
      'There is already a ship or owner called Gull. Choose another name.',
    ],
    ['ship.add', { name: '  ', design: 'Cog' }, '"name" cannot be empty.'],
  ])('%s %j', (type, fields, message) => {
    expect(atSea('Cog').refusal(type, fields)).toBe(message)
  })

  test('an unknown command is met with the nearest', () => {
    expect(new Game().refusal('ship.ad')).toMatch(/Did you mean ship\.add/)
  })

  test('in a script, it says which command', () => {
    expect(() => runScript(new Game().campaign, [{ type: 'port.add' }])).toThrow(
      'Command 1 of 1 (port.add): "name" is missing.',
    )
    expect(() => runScript(new Game().campaign, [{ type: 'port.add', name: 'A' }, 7])).toThrow(
      /^Command 2 of 2: A command needs a "type"/,
    )
  })
})

test('deciding changes nothing; undoing takes back state, money and log; redoing gives them again', () => {
  const { campaign } = inPort('Cog').damage('Hull', 30)
  const snapshot = () =>
    JSON.stringify([campaign.state, campaign.ledger, campaign.log, campaign.balances.get('ship-2') ?? 0])
  const before = snapshot()
  const { change, undo } = JSON.parse(
    JSON.stringify(decide(campaign, { type: 'repair', ship: 'Gull', method: 'dockyard' })),
  )
  expect(snapshot()).toBe(before)

  applyChange(campaign, change)
  const after = snapshot()
  expect(campaign.balances.get('ship-2')).toBe(-30_000)
  applyChange(campaign, undo)
  expect(snapshot()).toBe(before)
  applyChange(campaign, change)
  expect(snapshot()).toBe(after)
})

test('the log shows the arithmetic', () => {
  expect(atSea('Cog').damage('Hull', 37, { damageType: 'fire' }).lastLine).toMatchObject({
    summary: "Gull's Hull took 37 fire damage: 263 HP left.",
    details: ['Hull: 300 − 37 leaves 263 of 300 HP.'],
    ships: ['ship-1'],
  })
})

test('the odd copper goes round', () => {
  const gull = atSea('Cog', { owners: { Ada: 1, Bo: 1, Cy: 1 } })
  const balances = () => ['Ada', 'Bo', 'Cy'].map((owner) => gull.balance(owner))
  gull.gull('payout', { amount: '1 gp' })
  expect(balances()).toEqual([34, 33, 33])
  gull.gull('payout', { amount: '1 gp' }).gull('payout', { amount: '1 gp' })
  expect([...balances(), gull.chest()]).toEqual([100, 100, 100, -300])
})
