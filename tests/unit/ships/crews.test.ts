import { describe, expect, test } from 'vitest'
import { gp } from '@shared/basics/money/money'
import { concernsOf } from '@shared/campaign/attention/attention'
import { checkedCampaign } from '@shared/campaign/integrity'
import { savedForm } from '@shared/records/campaign'
import { musterOf } from '@shared/ships/crew/muster'
import { qualityNow } from '@shared/ships/crew/quality'
import { atSea, inPort } from '../support/table'

const owned = (design = 'Sailing Ship') => inPort(design, { owners: { Ada: 1 }, stockOfficers: true })
const days = (game, days, rolls = {}) => game.run('time.advance', { days, rolls })
const crew = (game, name = 'Gull') => game.ship(name).crew
const quality = (game) => qualityNow(game.ship(), game.rules).score
const concerns = (game) => concernsOf(game.campaign).map(({ text }) => text)
const person = (game, name) => Object.values(game.state.people).find((one) => one.name === name)

describe('the muster', () => {
  const mustered = () =>
    atSea('Cog')
      .gull('person.add', { name: 'Vane', role: 'captain' })
      .run('person.add', { name: 'Mae', abilities: { int: 16 }, proficiencies: ['water vehicles'] })
  const post = (game, role) => musterOf(game.state, game.ship(), game.rules).find((one) => one.role === role)

  test('shows who is best for each role, and which are empty', () => {
    const gull = mustered()
    expect(post(gull, 'captain')).toMatchObject({ modifier: 0, better: { name: 'Mae', modifier: 5 } })
    expect(post(gull, 'cook').modifier).toBe(null)
    expect(concerns(gull)).toEqual(['She has no first mate, bosun, quartermaster, surgeon or cook.'])
    gull.gull('crew.appoint', { person: 'Mae', role: 'captain' }).gull('crew.set', { stockOfficers: true })
    expect(post(gull, 'captain')).toMatchObject({ modifier: 5, holders: [{ name: 'Mae' }, { name: 'Vane' }] })
    expect(post(gull, 'cook')).toMatchObject({ modifier: 4, better: null })
    expect(concerns(gull)).toEqual([])
  })

  test('a person fills one role, and may be pilot as well', () => {
    const gull = mustered()
    for (const role of ['pilot', 'cook']) gull.gull('crew.appoint', { person: 'Vane', role })
    expect(crew(gull).berths[0].roles).toEqual(['cook', 'pilot'])
    expect(crew(gull.run('crew.relieve', { person: 'Vane', role: 'cook' })).berths[0].roles).toEqual(['pilot'])
  })
})

describe('upkeep', () => {
  test('ten hands cost 15 gp a day, and a named person their wage and no food', () => {
    const gull = owned().gull('crew.set', { count: 10 }).gull('person.add', { name: 'Mae', wage: '2 gp' })
    expect(days(gull, 7).campaign.ledger.map(({ category, amount }) => [category, amount])).toEqual([
      ['food', gp(35)],
      ['wages', gp(84)],
    ])
  })

  test("a ship's own rates outrank the rules, until they are cleared", () => {
    const gull = owned('Keelboat').gull('crew.pay', { wage: '2 gp', food: 0 })
    expect(days(gull, 1).chest()).toBe(gp(-6))
    expect(days(gull.gull('crew.pay', { wage: null }), 1).chest()).toBe(gp(-9))
  })

  test('nobody pays with no owners, or with Tairos off', () => {
    expect(days(inPort('Cog'), 5).chest()).toBe(0)
    expect(days(owned().run('rulebook.set', { book: 'tairos', on: false }), 5).chest()).toBe(0)
  })

  test('wages that the chest cannot cover become one promise', () => {
    const gull = owned().gull('crew.set', { count: 10 }).gull('crew.pay', { whenShort: 'promise' })
    days(gull.run('ledger.add', { to: 'Gull', amount: '22 gp' }), 3)
    expect(gull.chest()).toBe(gp(-5))
    expect(Object.values(gull.state.promises)).toMatchObject([{ owed: gp(18), outsider: 'the crew' }])
    expect(gull.lastLine.papers.upkeep).toMatchObject([{ days: 3, handDays: 30, promised: gp(18) }])
  })
})

describe('service', () => {
  test('a laid-up ship costs nothing, and signs on a new crew', () => {
    const gull = owned().gull('crew.set', { quality: 9 }).gull('person.add', { name: 'Mae', wage: '2 gp' })
    days(gull.gull('ship.lay-up'), 10)
    expect([gull.chest(), crew(gull).hands, gull.block().alerts]).toEqual([0, 0, []])
    expect(gull.refusal('crew.set', { ship: 'Gull', count: 5 })).toContain('out of service')
    expect(crew(gull.gull('ship.commission'))).toMatchObject({ hands: 30, quality: 4 })
    expect(atSea('Cog').refusal('ship.lay-up', { ship: 'Gull' })).toContain('needs a port')
  })

  test('a boat goes where her carrier goes, and pays nothing', () => {
    const gull = owned().run('ship.add', { name: 'Jolly', design: 'Rowboat', port: 'Saltwick', owners: { Ada: 1 } })
    expect(gull.refusal('ship.carry', { ship: 'Jolly', boat: 'Gull' })).toContain(
      'can only carry a boat shorter than her own 10 ft.',
    )
    days(gull.gull('ship.carry', { boat: 'Jolly' }).gull('ship.move', { port: null }), 1)
    expect([gull.ship('Jolly').portId, gull.chest('Jolly'), crew(gull).hands]).toEqual([null, 0, 32])
    expect(gull.block('Jolly').whereLine).toContain('carried by Gull')
    gull.run('ship.commission', { ship: 'Jolly', hands: 2 }).gull('ship.move', { port: 'Saltwick' })
    expect([gull.ship('Jolly').portId, crew(gull, 'Jolly').hands, crew(gull).hands]).toEqual([null, 2, 30])
  })

  test('hands and passengers move between ships that are together', () => {
    const gull = owned().gull('crew.set', { passengers: 4, rowingPassengers: 4, quality: 7 })
    gull.run('ship.add', { name: 'Prize', design: 'Keelboat', hands: 0 })
    const across = { from: 'Gull', to: 'Prize', hands: 12, passengers: 3 }
    expect(gull.refusal('crew.transfer', across)).toContain('Bring them together')
    gull.gull('ship.move', { port: null }).run('crew.transfer', across)
    expect(crew(gull)).toMatchObject({ hands: 18, passengers: 1, rowingPassengers: 1 })
    expect(crew(gull, 'Prize')).toMatchObject({ hands: 12, passengers: 3, quality: 7 })
    expect(gull.block('Prize').alerts).toEqual(['Overcrowded'])
    expect(gull.refusal('crew.transfer', { ...across, hands: 19, passengers: 0 })).toBe('Gull has 18 sailors, not 19.')
  })
})

describe('quality', () => {
  test('shore leave adds 1 a day up to 4, and only in port', () => {
    expect(quality(days(owned().gull('crew.set', { quality: 1 }), 2))).toBe(3)
    expect(quality(days(owned().gull('crew.set', { quality: 1 }), 9))).toBe(4)
    expect(quality(days(atSea('Cog', { quality: 1 }), 9))).toBe(1)
  })

  test('a timed effect holds through its last day, and leaves no mark', () => {
    const gull = owned().gull('effect.add', { name: 'Plague', quality: -5, days: 2 })
    expect(gull.block().vitals.find(({ key }) => key === 'quality')).toMatchObject({
      value: '−1',
      note: 'Perception 9',
    })
    expect(quality(days(gull, 1, { mutiny: [20] }))).toBe(-1)
    expect(quality(days(gull, 1, { mutiny: [1] }))).toBe(4 - 1)
    expect(crew(gull).effects).toEqual([])
  })

  test('effects stay within the range, and one replaces its namesake', () => {
    const gull = owned().gull('crew.set', { quality: 9 })
    for (const bonus of [5, 3]) gull.gull('effect.add', { name: 'Blessed', quality: bonus })
    expect([quality(gull), crew(gull).effects.length]).toEqual([10, 1])
    expect(quality(gull.gull('effect.end', { effect: 'blessed' }))).toBe(9)
  })

  test('disadvantage lasts until a day in port', () => {
    const gull = owned().gull('ship.move', { port: null })
    days(gull.gull('effect.add', { name: 'Rats', disadvantage: true, until: 'port' }), 30)
    expect(qualityNow(gull.ship(), gull.rules).edge).toBe('disadvantage')
    expect(crew(days(gull.gull('ship.move', { port: 'Saltwick' }), 1)).effects).toEqual([])
  })

  test("the bosun adds quality as it stands, and the card's figure is taken as it stands", () => {
    const gull = owned().damage('Hull', 50).gull('effect.add', { name: 'Cheer', quality: 2 })
    expect(gull.gull('repair', { method: 'bosun', rolls: { check: [20], restore: [1] } }).hp('Hull')).toBe(257)
    expect(crew(gull.gull('ship.tally', { quality: 5 })).quality).toBe(3)
  })
})

describe('mutiny', () => {
  const restless = () => atSea('Cog', { quality: -3 })

  test.each([
    [13, -3, false],
    [12, -4, false],
    [4, -4, false],
    [3, -3, true],
  ])('with no captain, a %i leaves quality %i', (die, after, isMutinous) => {
    expect(crew(days(restless(), 1, { mutiny: [die] }))).toMatchObject({ quality: after, isMutinous })
  })

  test("the captain's better skill and the crew's morale add to the check", () => {
    const vane = { name: 'Vane', role: 'captain', abilities: { cha: 14 }, proficiencies: ['persuasion'] }
    const led = (die) => days(restless().gull('person.add', vane).gull('crew.set', { morale: 1 }), 1, { mutiny: [die] })
    expect([quality(led(8)), quality(led(7))]).toEqual([-3, -4])
  })

  test('it stops work and further checks until the GM ends it', () => {
    const gull = restless()
      .damage('Hull', 50)
      .gull('mutiny.begin')
      .gull('repair', { method: 'sea-labour', later: true })
    const { dice } = gull.state
    days(gull, 5)
    expect([gull.hp('Hull'), gull.state.dice, gull.block().alerts]).toEqual([250, dice, ['Mutiny']])
    expect(crew(gull.gull('mutiny.end', { rolls: { quality: [4] } }))).toMatchObject({ quality: 1, isMutinous: false })
  })

  test('the Harbour warns of low quality, and of a malcontent crew', () => {
    expect(concerns(restless().gull('crew.set', { morale: -3, stockOfficers: true }))).toEqual([
      'Her crew is malcontent, and close to mutiny.',
      'Crew quality is −3, so there is a mutiny check each day.',
    ])
  })
})

describe('what the GM is asked', () => {
  test.each([
    ['crew.casualties', { count: 3 }, 'casualties', { quality: 3 }],
    ['ship.tally', { hands: 20 }, 'casualties', { quality: 3 }],
    ['crew.pay', { wage: '2 gp' }, 'pay-rise', { morale: 1 }],
    ['crew.pay', { wage: '5 sp' }, 'pay-cut', { morale: -1 }],
    ['crew.treat', { treat: 'gift' }, 'gift', { morale: 1 }],
    ['crew.treat', { treat: 'feast' }, 'feast', { morale: 1 }],
  ])('after %s %o', (type, fields, cause, after) => {
    const gull = owned().gull(type, fields)
    expect(crew(gull)).toMatchObject({ quality: 4, morale: 0, prompts: [cause] })
    const { type: answer, ...given } = concernsOf(gull.campaign)[0].actions[0].command
    expect(crew(gull.run(answer, given))).toMatchObject({ ...after, prompts: [] })
  })

  test('after the first day in port that follows days at sea, and only then', () => {
    const gull = days(owned(), 3)
    expect(crew(gull).prompts).toEqual([])
    days(gull.gull('ship.move', { port: null }), 1).gull('ship.move', { port: 'Saltwick' })
    expect(crew(days(gull, 1)).prompts).toEqual(['shore-leave'])
    expect(crew(days(gull.gull('crew.answer', { cause: 'shore-leave', shift: 0 }), 5)).prompts).toEqual([])
  })

  test('a feast can be paid for and weighed at once, within the range', () => {
    const gull = owned().gull('crew.treat', { treat: 'feast', cost: '48 gp', shift: 5 })
    expect([gull.chest(), crew(gull).morale, crew(gull).prompts]).toEqual([gp(-48), 3, []])
  })
})

test("morale adds to an officer's Insight, and not to a passenger's", () => {
  const gull = atSea('Cog', { morale: -2 }).gull('person.add', { name: 'Vane', role: 'captain' })
  const reading = (by, die) => gull.gull('crew.read', { by, rolls: { check: [die] } }).lastLine.summary
  gull.gull('person.add', { name: 'Pim' })
  expect(reading(null, 11)).toBe("Vane cannot tell the mood of Gull's crew.")
  expect(reading('Vane', 12)).toBe("Vane sees that Gull's crew is resentful (−2).")
  expect(reading('Pim', 10)).toContain('resentful')
})

describe('More Lethal', () => {
  const brin = { person: 'Brin' }
  const wounded = () =>
    owned()
      .run('rule.set', { rule: 'crew.moreLethal.isOn', value: true })
      .gull('person.add', { name: 'Brin' })
      .gull('person.add', { name: 'Ames', proficiencies: ['medicine'] })
      .run('person.drop', brin)
      .run('person.fail-save', { ...brin, count: 2 })

  test('is off at first', () => {
    expect(owned().run('person.add', { name: 'Brin' }).refusal('person.drop', brin)).toContain('More Lethal is off')
  })

  test('failed saves stay until a restoration or a long rest, which a night is', () => {
    expect(person(wounded().run('person.drop', brin), 'Brin')).toMatchObject({ exhaustion: 2, failedSaves: 2 })
    const restored = wounded().run('person.recover', { ...brin, by: 'restoration' })
    expect(person(restored, 'Brin')).toMatchObject({ exhaustion: 1, failedSaves: 0 })
    expect(person(days(wounded(), 1), 'Brin')).toMatchObject({ exhaustion: 0, failedSaves: 0 })
    expect(person(days(wounded().run('person.fail-save', brin), 1), 'Brin').failedSaves).toBe(3)
  })

  test("a DC 15 Medicine check and one use of a healer's kit removes one", () => {
    const gull = wounded()
    expect(gull.refusal('person.tend', { ...brin, by: 'Ames' })).toContain("no Healer's Kit aboard")
    gull.gull('store.buy', { item: "Healer's Kit", quantity: 1 })
    for (const die of [12, 13]) gull.run('person.tend', { ...brin, by: 'Ames', rolls: { check: [die] } })
    expect([person(gull, 'Brin').failedSaves, crew(gull).kitUses, gull.ship().stores]).toEqual([1, 8, []])
  })
})

test('under Manacite a spell needs some aboard, or a caster with another source', () => {
  const spell = { ship: 'Gull', method: 'spell', times: 1, rolls: { restore: [2] } }
  const starved = () =>
    owned()
      .damage('Hull', 50)
      .gull('person.add', { name: 'Mae', spellSlots: 3 })
      .run('rule.set', { rule: 'crew.manacite.isOn', value: true })
  expect(starved().refusal('repair', spell)).toContain('no Manacite aboard')
  expect(starved().refusal('repair', { ...spell, by: 'Mae' })).toContain('Mae cannot cast spells without it')
  for (const item of ['Manacite', 'Artificial Manacite'])
    expect(starved().gull('store.buy', { item, quantity: 1 }).run('repair', spell).hp('Hull')).toBe(252)
  expect(starved().run('person.edit', { person: 'Mae', hasOtherSource: true }).run('repair', spell).hp('Hull')).toBe(
    252,
  )
})

test('without a captain who holds shares, or her port, the ship, ledger and card still open, and history keeps the names', () => {
  const gull = owned().gull('person.add', { name: 'Ada', role: 'captain' }).gull('payout', { amount: '10 gp' })
  gull.gull('crew.set', { quality: -1 }).run('game-night.mark').run('person.delete', { person: 'Ada' })
  days(gull.run('port.delete', { port: 'Saltwick' }), 1, { mutiny: [20] })
  expect(checkedCampaign(JSON.parse(JSON.stringify(savedForm(gull.campaign))), 'It').state).toEqual(gull.state)
  expect(gull.block().whereLine).toMatch(/^At sea/)
  expect(gull.block().sections.find(({ key }) => key === 'officers').text).toBe('Standard officers in every role.')
  expect([gull.balance('Ada'), gull.ship().holdings.length]).toEqual([gp(10), 1])
  expect(gull.campaign.log.map(({ summary }) => summary)).toEqual(
    expect.arrayContaining(['Added Ada, captain of Gull.', 'Added Gull (Sailing Ship) at Saltwick.']),
  )
})
