import fc from 'fast-check'
import { expect, test } from 'vitest'
import { AMENDABLE } from '@shared/campaign/corrections/amendable'
import { decide } from '@shared/campaign/decide'
import { checkChange } from '@shared/campaign/integrity'
import { applyChange } from '@shared/records/change'
import { harbour, MONEY_COMMANDS, moneyScript } from '../company/money-commands'
import { checkAmendment, checkCorrections, isCorrectable, snapshot } from '../support/correction-properties'

function play(campaign, command): boolean {
  const decision = decide(campaign, command)
  if (decision.kind === 'refusal') return false
  checkChange(decision.state, decision.change)
  applyChange(campaign, decision.change)
  return true
}

const ship = fc.constantFrom('Gull', 'Tern')
const material = { ship: fc.constant('Tern'), item: fc.constant('Raw Repair Material'), quantity: fc.nat(30) }
const FIELDS = {
  'ship.heal': { ship, component: fc.constant('Hull'), amount: fc.nat(60) },
  'store.remove': material,
  'store.move': { ...material, to: fc.constantFrom('Gull', 'Wolf') },
  ...MONEY_COMMANDS,
  'shares.transfer': {
    ...MONEY_COMMANDS['shares.transfer'],
    from: fc.constant('Ada'),
    to: fc.constantFrom('Bo', 'Dee'),
  },
}
const commandOf = (type) => fc.record({ type: fc.constant(type), ...FIELDS[type] }, { noNullPrototype: true })

test('at each step of a long game, corrections and earlier mistakes included, every property holds', () => {
  let checked = 0
  fc.assert(
    fc.property(fc.noShrink(moneyScript), (script) => {
      const { campaign } = harbour()
      for (const command of script) {
        const before = snapshot(campaign)
        if (play(campaign, command) && checkCorrections(before, command, campaign)) checked++
      }
    }),
    { numRuns: 30 },
  )
  expect(checked).toBeGreaterThan(100)
}, 120_000)

test.each(AMENDABLE)(
  'amending %s at once gives what the right command would have given',
  (type) => {
    const start = harbour().campaign
    let compared = 0
    fc.assert(
      fc.property(commandOf(type), commandOf(type), (wrong, right) => {
        const campaign = snapshot(start)
        if (!play(campaign, wrong) || !isCorrectable(campaign)) return
        checkCorrections(start, wrong, campaign)
        if (checkAmendment(start, campaign, right)) compared++
      }),
      { numRuns: type === 'repair' ? 60 : 20 },
    )
    expect(compared).toBeGreaterThan(0)
  },
  60_000,
)
