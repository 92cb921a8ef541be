import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { spreadOf } from '@shared/basics/dice/spread'
import { decide, preview } from '@shared/campaign/decide'
import { possibleOutcomes } from '@shared/campaign/estimate'
import { quoteRepairs } from '@shared/shipyard/repairs/quote'
import { aboutMoney } from '@shared/shipyard/repairs/quote-words'
import { BRIN, inPort, material, withTern } from '../support/table'

const job = (game, method, more = {}) => game.gull('repair', { method, later: true, ...more })
const days = (game, days) => game.run('time.advance', { days })
const repairs = (game) => game.campaign.ledger.filter(({ category }) => category === 'repairs')
const quote = (game, method, more = {}) =>
  quoteRepairs(game.state, { shipIds: [game.ship().id], componentId: null, by: {}, ...more }).find(
    (one) => one.method === method,
  ).estimate

describe("a job's entry", () => {
  test.each([
    [2, 240],
    [3, 310],
  ])('for %i days gives the method, the port and all %i HP', (count, hp) => {
    const [entry, ...others] = repairs(days(job(inPort('Warship').damage('Hull', 310), 'dockyard'), count))
    expect([entry.amount, others]).toEqual([hp * 1000, []])
    expect(entry.memo).toContain(`Dockyard at Saltwick: ${hp} HP, ${count} days to`)
  })

  test('stands apart from that of another method, and the two add up to the HP repaired', () => {
    const gull = days(job(job(inPort('Warship').damage('Hull', 490), 'dockyard'), 'sea-labour'), 2)
    const hp = repairs(gull).map(({ memo }) => Number(/(\d+) HP/.exec(memo)[1]))
    expect([hp.length, hp[0] + hp[1]]).toEqual([2, gull.hp('Hull') - 10])
  })

  test('counts the days on which a shipwright needed to buy nothing', () => {
    const gull = inPort('Warship').damage('Hull', 100).gull('person.add', BRIN).gull('store.buy', material(15))
    days(job(gull, 'shipwright', { buyMaterial: true }), 12)
    expect(repairs(gull)[0].memo).toContain(`Shipwright at Saltwick: ${gull.hp('Hull') - 400} HP`)
  })
})

describe('a preview', () => {
  const gull = inPort('Warship').damage('Hull', 200).gull('person.add', BRIN)
  const order = (method, more = {}) => ({ type: 'repair', ship: 'Gull', method, times: 3, buyMaterial: true, ...more })

  test('is the outcome when no dice have a say', () => {
    for (const command of [order('dockyard'), order('sea-labour', { rolls: { restore: [1, 2, 3] } })])
      expect(preview(gull.campaign, command)).toEqual({ ...decide(gull.campaign, command), isEstimate: false })
  })

  test('is an estimate, with a range, when they do', () => {
    const first = preview(gull.campaign, order('shipwright'))
    expect(first).toMatchObject({ isEstimate: true })
    const costs = possibleOutcomes(gull.campaign, order('shipwright'), first as never).map(
      ({ change }) => change.ledger[0]?.amount ?? 0,
    )
    expect(aboutMoney(spreadOf(costs))).toMatch(/^about \d+ gp \(\d+ to \d+ gp\)$/)
  })
})

test("beside another ship's job, the quote and the bill give the same days", () => {
  const hp = fc.integer({ min: 25, max: 490 })
  fc.assert(
    fc.property(hp, hp, fc.nat(3), fc.constantFrom('outpost', 'town'), (ours, theirs, waited, size) => {
      const busy = () => {
        const game = withTern(inPort('Warship', {}, { size }), 'Warship').damage('Hull', ours)
        if (waited > 0) days(game, waited)
        return job(game.damage('Hull', theirs, { ship: 'Tern' }), 'dockyard', { ship: 'Tern' })
      }
      const quoted = quote(busy(), 'dockyard').days.mean
      expect(busy().gull('repair', { method: 'dockyard' }).lastLine.summary).toContain(`(${quoted} day`)
      // Who is first in line can move the last hour into the next day.
      expect(days(job(busy(), 'dockyard'), quoted + 1).hp('Hull')).toBe(500)
    }),
    { numRuns: 25 },
  )
})

describe('while her own job runs', () => {
  const running = () => job(inPort('Warship').damage('Hull', 480), 'sea-labour')

  test('a new job can replace it, and then costs what was quoted', () => {
    const { charges, days: quoted } = quote(running(), 'dockyard')
    const gull = job(running(), 'dockyard', { replace: true })
    expect(gull.lastLine.details).toEqual(['This replaces the labour at sea job on Gull, which has stopped.'])
    expect(repairs(days(gull, quoted.mean)).map(({ amount }) => amount)).toEqual([charges.mean])
    expect(gull.hp('Hull')).toBe(500)
  })

  test('a quote that keeps it counts what both jobs charge', () => {
    const { charges } = quote(running(), 'dockyard', { keepsJobs: true })
    const gull = days(job(running(), 'dockyard'), 5)
    expect(charges.mean).toBeGreaterThan(quote(running(), 'dockyard').charges.mean)
    expect(Math.abs(-gull.chest() - charges.mean)).toBeLessThan(charges.mean / 20)
  })

  test('a job on another component is not replaced', () => {
    const gull = job(inPort('Warship').damage('Hull', 100).damage('Helm', 20), 'sea-labour', { component: 'Helm' })
    job(gull, 'dockyard', { component: 'Hull', replace: true })
    expect(gull.ship().repairJobs.map(({ method }) => method)).toEqual(['sea-labour', 'dockyard'])
  })
})
