import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { load } from '@main/files/load'
import { gp } from '@shared/basics/money/money'
import { chainOfTitle } from '@shared/company/ownership/title'
import { shares } from '../company/helpers'
import { scratchFolder } from '../support/scratch'
import { Game } from '../support/table'

/** A campaign that the format 1 release wrote. It is never remade. */
async function oldGame() {
  const path = join(scratchFolder(), 'old.harbor')
  writeFileSync(path, gunzipSync(readFileSync('tests/fixtures/format-1/corrections.harbor.gz')))
  const game = Object.assign(new Game(), { campaign: (await load(path)).campaign })
  const lineOf = (words: string): number => game.campaign.log.find(({ summary }) => summary.includes(words))!.id
  const amend = (words, changes) => game.run('log.amend', { line: lineOf(words), changes })
  return { game, amend, reverse: (words) => game.run('log.reverse', { line: lineOf(words) }), chest: game.chest() }
}

test('an old price is amended, and nothing else moves', async () => {
  const { game, amend, chest } = await oldGame()
  const { fittings, design, damage } = game.ship()
  amend('Reinforced Hull', { paid: 900 })
  amend('Ballista,', { price: 350 })
  expect(game.chest() - chest).toBe(gp(350))
  expect(game.ship().fittings).toEqual([{ ...fittings[0], paid: gp(900) }, ...fittings.slice(1)])
  expect([game.ship().design.components.length, game.ship().damage]).toEqual([design.components.length, damage])
})

test('old cargo that is partly used is amended by its difference', async () => {
  const { game, amend, chest } = await oldGame()
  amend('bought 20', { quantity: 18 })
  expect([game.ship().stores[0].quantity, game.chest() - chest]).toEqual([3, gp(6)])
})

test('an old share sale stays on the deed once, in its place', async () => {
  const { game, amend } = await oldGame()
  const [first, sale, gift] = chainOfTitle(game.state, game.ship())
  amend('Ada sold', { price: 437 })
  expect(chainOfTitle(game.state, game.ship())).toEqual([
    first,
    { ...sale, event: 'Ada sold 1 share to Dee, for 437 gp' },
    gift,
  ])
  expect(shares(game)).toEqual({ Ada: 2, Dee: 1, Cy: 1 })
})

test('an old job that was finished is amended to another modification', async () => {
  const { game, amend } = await oldGame()
  amend('Larger Sails', { mod: 'ram' })
  expect(game.ship().fittings.map(({ name }) => name)).toEqual(['Reinforced Hull', 'Improved Munitions', 'Ram'])
})

test('an old repair is amended on its own damage, or reversed', async () => {
  const { game, amend } = await oldGame()
  expect(amend('Dockyard repairs', { method: 'port-labour' }).hp('Hull')).toBe(340)
  expect(game.run('log.reverse', { line: -1 }).hp('Hull')).toBe(290)
})

test('an old sale comes off her deed, and old recruiting ends', async () => {
  const { game, reverse } = await oldGame()
  reverse('was sold')
  expect([game.ship('Tern').title.length, shares(game, 'Tern'), game.chest('Tern') < 0]).toEqual([1, { Cy: 1 }, true])
  expect(reverse('recruiting').ship().management).toBeNull()
})

test('an old instalment goes back on its loan', async () => {
  const { game } = await oldGame()
  const { id } = game.campaign.ledger.findLast(({ category }) => category === 'loan')
  expect(Object.values(game.state.loans)[0].principal).toBe(gp(800))
  expect(Object.values(game.run('log.reverse', { entry: id }).state.loans)[0].principal).toBe(gp(1000))
})
