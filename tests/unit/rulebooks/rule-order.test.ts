import { expect, test } from 'vitest'
import { formatMoney } from '@shared/basics/money/money'
import { orderOf } from '@shared/rulebooks/house-rules/order'
import { allSettings } from '@shared/rulebooks/house-rules/settings'
import { Game } from '../support/table'

const PRICE = 'modifications.figurehead.price'
const HIGHEST = 'modifications.figurehead.highestPrice'

test('a price range cannot be turned round from either end, or by going back to the book', () => {
  const game = new Game()
  expect(game.refusal('rule.set', { rule: PRICE, value: 2500 })).toBe(
    'Figurehead: "Dockyard price" cannot be 2,500 gp, which is more than "Highest price" (2,000 gp). Change "Highest price" first.',
  )
  expect(game.refusal('rule.set', { rule: HIGHEST, value: 100 })).toContain('less than "Dockyard price" (500 gp)')
  game.run('rule.set', { rule: HIGHEST, value: 3000 }).run('rule.set', { rule: PRICE, value: 3000 })
  expect(game.refusal('rule.set', { rule: HIGHEST, value: null })).toContain('cannot be 2,000 gp')
})

test("in every ordered pair the book's values are allowed, and passing the neighbour is refused", () => {
  const game = new Game()
  const pairs = allSettings().flatMap((setting) => {
    const order = orderOf(setting.path)
    const next = order[order.indexOf(setting) + 1]
    return next ? [[setting, next]] : []
  })
  expect(pairs.length).toBeGreaterThanOrEqual(27)
  for (const [low, high] of pairs) {
    game.run('rule.set', { rule: low.path, value: null })
    const past = Number(high.bookValue) + 1
    if (!low.values.safeParse(past).success) continue
    const value = low.kind === 'money' ? formatMoney(past) : past
    expect(game.refusal('rule.set', { rule: low.path, value })).toContain('which is more than')
  }
})

test('an imported set of rules is checked as a whole', () => {
  const rules = (changes) => ({ extras: [{ kind: 'rules', booksOff: [], changes }] })
  const game = new Game()
  expect(game.refusal('ships.import', rules({ [PRICE]: 250_000 }))).toContain('which is more than')
  game.run('ships.import', rules({ [PRICE]: 250_000, [HIGHEST]: 300_000 }))
  expect(game.state.houseRules).toEqual({ [PRICE]: 250_000, [HIGHEST]: 300_000 })
})
