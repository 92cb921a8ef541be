import { expect, test } from 'vitest'
import { CAMPAIGN_ACTIONS, SHIP_ACTIONS } from '../../../src-renderer/palette/actions'
import { searcher } from '../../../src-renderer/palette/search'

const search = searcher({
  things: [
    { label: 'New port', kind: 'Action', to: '/new', also: 'add town' },
    { label: 'Townsend', kind: 'Person', to: '/townsend' },
  ],
  ships: Array.from({ length: 300 }, (_, place) => ({ id: `ship-${place}`, name: `Gull ${place}` })),
  shipActions: SHIP_ACTIONS,
  rules: [{ label: 'Paying out', kind: 'Manual', page: 'ownership.md' }],
})
const labels = (typed) => search(typed).map(({ label }) => label)

test('a thing called by the words comes before one that is only found by them', () => {
  expect(labels('TOWN')).toEqual(['Townsend', 'New port'])
})

test("a ship's action is found by her name and its own, in any order", () => {
  for (const typed of ['pay out gull 287', 'Gull 287: Pay out', '287 payout'])
    expect(search(typed)).toEqual([
      { label: 'Gull 287: Pay the owners', kind: 'Action', to: '/ships/ship-287/ledger?open=payout' },
    ])
})

test('hundreds of ships do not crowd out the rules', () => {
  expect(labels('pay out').at(-1)).toBe('Paying out')
})

test.each([
  ['take a loan', 'New loan'],
  ['borrow money', 'New loan'],
  ['fix a mistake', 'Correct a mistake'],
  ['add npc', 'New person'],
  ['start a fight', 'New encounter'],
  ['set sail', 'Plan a voyage'],
  ['split the loot', 'Gull: Split a prize'],
  ['rename ship', 'Gull: Rename'],
])('"%s" finds %s', (typed, label) => {
  const things = CAMPAIGN_ACTIONS.map(([label, to, also]) => ({ label, kind: 'Action', to, also }))
  const find = searcher({ things, ships: [{ id: 'gull', name: 'Gull' }], shipActions: SHIP_ACTIONS, rules: [] })
  expect(find(typed)[0].label).toBe(label)
})
