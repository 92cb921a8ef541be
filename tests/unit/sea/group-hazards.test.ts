import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runForecast, ventureOf } from '@shared/campaign/forecast/forecast'
import { trialTable } from '@shared/engine/trials'
import type { Voyage } from '@shared/records/voyages'
import { rollForGroupHazard } from '@shared/sea/hazards/group-check'
import { qualityNow } from '@shared/ships/crew/quality'
import { bound, harboured, STORM } from './passage'

const ON = ['rulebook.set', { book: 'saltmarsh', on: true }] as const
const WHO = {
  conflict: ['captain', 'first-mate', 'cook', 'crew'],
  fire: ['captain', 'first-mate', 'bosun', 'surgeon', 'crew'],
  fog: ['captain', 'quartermaster', 'crew'],
  infestation: ['captain', 'first-mate', 'surgeon', 'cook', 'crew'],
  storm: ['captain', 'first-mate', 'bosun', 'quartermaster', 'crew'],
}

/** A group check that so many pass. */
function check(kind, passes, rolls = {}, game = harboured().run(...ON)) {
  const d20s = WHO[kind].map((name, place) => [name, [place < passes ? 20 : 1]])
  return game.gull('hazard.group', { kind, dc: 10, rolls: { ...Object.fromEntries(d20s), ...rolls } })
}
const quality = (game) => qualityNow(game.ship(), game.rules).score

describe('one group check', () => {
  test.each([
    ['conflict', 4, 5, false],
    ['conflict', 2, 4, false],
    ['conflict', 1, 3, true],
    ['conflict', 0, 3, true],
    ['fire', 5, 4, false],
    ['fire', 3, 4, false],
    ['fire', 2, 4, true],
    ['fire', 0, 3, true],
    ['fog', 3, 5, false],
    ['fog', 0, 4, false],
    ['infestation', 5, 5, false],
    ['infestation', 2, 3, true],
    ['storm', 5, 5, false],
    ['storm', 3, 4, false],
    ['storm', 2, 3, false],
    ['storm', 0, 2, false],
  ])('%s with %i passes leaves quality %i', (kind, passes, score, goesOn) => {
    const game = check(kind, passes)
    expect([quality(game), game.ship().hazards]).toEqual([score, goesOn ? [{ kind, dc: 10 }] : []])
  })

  test('a fire burns the hull and the components rolled', () => {
    const game = check('fire', 3, { others: [1], component: [2], damage: [20, 9] })
    expect(['Hull', 'Helm', 'Sails'].map((part) => game.hp(part))).toEqual([280, 50, 91])
  })

  test('the worst storm takes a tenth of the sailors, and the worst conflict is a mutiny', () => {
    expect(check('storm', 0).ship().crew.hands).toBe(27)
    expect(check('conflict', 0).ship().crew.isMutinous).toBe(true)
  })

  test('an empty role fails, and only the captain can have no substitute', () => {
    const game = harboured('Sailing Ship', { stockOfficers: false })
      .run(...ON)
      .gull('person.add', { name: 'Ada' })
    const fog = { ship: 'Gull', kind: 'fog', dc: 0 }
    expect(game.run('hazard.group', fog).lastLine.summary).toContain('Failure')
    expect(game.run('hazard.group', { ...fog, by: { quartermaster: 'Ada' } }).lastLine.summary).toContain('Success')
    expect(game.refusal('hazard.group', { ...fog, by: { captain: 'Ada' } })).toContain('captain')
  })

  test('it needs its book, and can be reversed', () => {
    expect(harboured().refusal('hazard.group', { ship: 'Gull', kind: 'fog', dc: 5 })).toContain('Saltmarsh')
    const game = check('fire', 0)
    game.run('log.reverse', { line: game.lastLine.id })
    expect([game.hp('Hull'), quality(game), game.ship().hazards]).toEqual([300, 4, []])
  })

  test('a day in port or the GM ends a hazard', () => {
    expect(check('infestation', 1).run('time.advance', { days: 1 }).ship().hazards).toEqual([])
    expect(check('infestation', 1).gull('hazard.end', { kind: 'infestation' }).ship().hazards).toEqual([])
  })
})

test("the day's three d20s follow the book's tables", () => {
  const { rules } = harboured()
  const d20 = fc.integer({ min: 1, max: 20 })
  fc.assert(
    fc.property(fc.constantFrom(19, 20), d20, d20, (day, type, danger) => {
      const dice = [day, type, danger]
      const kind = type > 12 ? 'storm' : ['conflict', 'fire', 'fog', 'infestation'][Math.floor((type - 1) / 3)]
      const dc = danger === 20 ? 25 : danger > 17 ? 20 : danger > 9 ? 15 : 10
      const rolled = rollForGroupHazard({ ...trialTable(rules, 1), roll: () => dice.shift()! })
      expect(rolled).toEqual(day === 20 ? { kind, dc } : 'none')
    }),
    { seed: 1 },
  )
})

describe('on a voyage', () => {
  const sailing = (plan = {}, seed = 1) =>
    bound(plan, 'Sailing Ship', {}, seed)
      .run(...ON)
      .run('rulebook.set', { book: 'ships-and-sea', on: false })
  const voyageOf = (game) => Object.values<Voyage>(game.state.voyages)[0]
  const sail = (game, plan = {}) => {
    game.gull('voyage.day', { weather: {}, groupHazard: 'none', ...plan }).gull('voyage.sail')
    const { miles, lines, hpLost } = voyageOf(game).sailed[voyageOf(game).days]
    return { miles, hpLost, log: lines.map(({ text }) => text).join('\n') }
  }

  test('an infestation is checked each day until it ends', () => {
    const game = sailing()
    const first = sail(game, { groupHazard: { kind: 'infestation', dc: 15 }, groupResult: 'total-failure' })
    expect(first).toMatchObject({ miles: 60, log: expect.stringContaining('Infestation, DC 15. Total failure') })
    expect(sail(game, { groupResult: 'success' })).toMatchObject({
      miles: 120,
      log: expect.stringContaining('It ends'),
    })
    expect(sail(game).log).not.toContain('Infestation')
  })

  test.each([
    ['fog', { sky: 'fog' }],
    ['storm', { rain: 'heavy', wind: 'light' }],
  ])("a %s shows in the day's weather", (kind, weather) => {
    const game = sailing()
    sail(game, { groupHazard: { kind, dc: 0 } })
    expect(voyageOf(game).sailed[1].weather).toMatchObject(weather)
  })

  test('a fire is checked again until it is out or she is wrecked', () => {
    const game = sailing()
    const { log, hpLost } = sail(game, { groupHazard: { kind: 'fire', dc: 0 }, groupResult: 'failure' })
    expect(log.match(/Fire, DC 0/g)).toHaveLength(2)
    expect([hpLost > 0, game.ship().hazards]).toEqual([true, []])
  })

  test('stormy weather and a rolled storm are one storm, at the higher DC', () => {
    const { log } = sail(sailing(), { weather: STORM, groupHazard: { kind: 'storm', dc: 25 }, groupResult: 'success' })
    expect(log.match(/Storm, DC \d+/g)).toEqual(['Storm, DC 25'])
  })

  test('weather falls on the whole fleet, and an infestation on one ship', () => {
    const game = harboured()
      .run('ship.add', { name: 'Tern', design: 'Cog', port: 'Saltwick', stockOfficers: true })
      .run('voyage.plan', { ships: ['Gull', 'Tern'], miles: 600, heading: 'E' })
      .run(...ON)
    const tern = { ship: 'Tern', event: 'none', groupHazard: { kind: 'infestation', dc: 10 } }
    const { log } = sail(game, { event: 'none', groupHazard: { kind: 'fog', dc: 10 }, ships: [tern] })
    expect([log.match(/Fog, DC/g)!.length, log.match(/Infestation, DC/g)!.length]).toEqual([2, 1])
  })

  test('preparing rolls the hazards, and the days use them', () => {
    const game = sailing().run('rule.set', { rule: 'groupHazards.from', value: 1 }).gull('voyage.prepare', { days: 1 })
    const { dc } = voyageOf(game).prepared[1].ships[0].groupHazard
    expect(sail(game, { groupHazard: undefined }).log).toContain(`DC ${dc}.`)
  })

  test('with both books on, a voyage rolls as it did before', () => {
    const days = (game) => voyageOf(game.gull('voyage.sail', { days: 4 })).sailed
    expect(days(bound().run(...ON))).toEqual(days(bound()))
  })

  test('the forecast counts them', () => {
    const daysSailed = (from) => {
      const game = sailing().run('rule.set', { rule: 'groupHazards.from', value: from })
      return runForecast(ventureOf(game.state, voyageOf(game)), 40).daysSailed
    }
    expect(daysSailed(1)).toBeGreaterThan(daysSailed(21))
  })
})
