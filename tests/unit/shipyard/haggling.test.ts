import { expect, test } from 'vitest'
import { gp } from '@shared/basics/money/money'
import { worthOf } from '@shared/company/ownership/worth'
import { inPort } from '../support/table'

const dear = () => inPort('Brig', {}, { priceFactor: 1.15 })

test('what was haggled is what she pays, for a refit as for a weapon', () => {
  expect(dear().gull('mod.install', { mod: 'Reinforced Hull', paid: '800 gp' }).chest()).toBe(gp(-800))
  expect(dear().gull('weapon.buy', { weapon: 'Ballista', price: '800 gp' }).chest()).toBe(gp(-800))
})

test('in her worth, refits and weapons alike count at list price', () => {
  const game = dear().gull('mod.install', { mod: 'Reinforced Hull' }).gull('weapon.buy', { weapon: '18-pounder' })
  const refits = worthOf(game.state, game.campaign.balances, game.ship()).lines.find(
    ({ label }) => label === 'Modifications',
  )
  expect(refits.amount).toBe(gp(1500 + 1875))
})
