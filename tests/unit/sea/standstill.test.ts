import { expect, test } from 'vitest'
import { bound } from './passage'

const dismasted = () =>
  bound()
    .fair()
    .gull('activity.set', { who: 'bosun', activity: 'watch' })
    .day()
    .gull('ship.set', { component: 'Sails', hp: 0 })

const toneOf = ({ today }) => today.lines.find(({ text }) => text.startsWith('She cannot move')).tone

test('a ship that cannot move raises the alarm on the first day only, whatever the words of her log', () => {
  const gull = dismasted().day()
  expect(toneOf(gull)).toBe('harm')
  gull.campaign.state = JSON.parse(JSON.stringify(gull.state).replace('She cannot move', 'Other words'))
  expect(toneOf(gull.day())).toBe('plain')
})

test('a new cause raises the alarm again', () => {
  const gull = dismasted().day().day()
  gull.gull('crew.set', { count: 0, stockOfficers: false }).day()
  expect([gull.today.standstills, toneOf(gull)]).toEqual([{ [gull.ship().id]: 'no-crew' }, 'harm'])
})
