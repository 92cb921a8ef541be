import { decksOf } from '@shared/fights/boarding/places'
import { fightOf } from '@shared/fights/encounters/fight'
import { PICTURE } from './start'

/**
 * Ways to reach the commands that chance seldom does. Each gives a few commands that lead up to one, and then that
 * one. Any of them may be refused. A function is called when its turn comes, to use what the earlier ones made.
 */
export function recipesFor(campaign, { oneOf, ids, fight }) {
  const port = () => oneOf(ids('ports'))
  const design = () => campaign.state.ships[oneOf(ids('ships'))].design
  const newPerson = (name) => ({ type: 'person.add', name: `${name}${campaign.revision}z` })
  const gun = () => campaign.state.ships[last('ships')].design.components.findLast(({ kind }) => kind === 'weapon')?.id
  const last = (kind) => ids(kind).at(-1)

  /** Commands for a new ship, so that nothing that has happened to the others stands in the way. */
  function withNewShip(more, ...commands) {
    const name = `Hulk${campaign.revision}z`
    const made = {
      type: 'ship.add',
      name,
      design: 'Warship',
      stockOfficers: true,
      chest: 30_000,
      owners: { Ada: 2, Bohemond: 1 },
      ...more,
    }
    const hers =
      ([type, fields]) =>
      () => ({ type, ship: name, ...(typeof fields === 'function' ? fields() : fields) })
    return [
      ...campaign.state.booksOff.map((book) => ({ type: 'rulebook.set', book, on: true })),
      ...campaign.state.ruleChoices.proceduresOff.map((procedure) => ({ type: 'procedure.set', procedure, on: true })),
      ...(campaign.state.ruleChoices.noGunpowder ? [{ type: 'gunpowder.set', on: true }] : []),
      made,
      ...commands.map((one) => (Array.isArray(one) ? hers(one) : one)),
    ]
  }
  const inPort = (...commands) => withNewShip({ port: port() }, ...commands)
  const atSea = (...commands) => withNewShip({}, ...commands)
  const hull = (amount) => ['ship.damage', { component: 'Hull', amount, bypassThreshold: true }]
  const voyage = ['voyage.plan', { miles: 400, heading: 'E' }]
  const short = ['voyage.plan', { miles: 5, heading: 'E' }]
  const scene = ['scene.begin', { dc: 12, pool: '4d6' }]
  const building = [
    ['person.add', () => ({ name: `Wright${campaign.revision}z`, proficiencies: ["shipwright's tools"] })],
    ['store.buy', { item: 'Raw Repair Material', quantity: 40, free: true }],
    ['mod.build', { mod: 'reinforced-hull', later: true }],
  ]
  const trading = [['ship.manage', {}], { type: 'time.advance', days: 31 }]
  const complication = ['complication.set', { name: 'pirates' }]

  const combatants = () => Object.values<{ id; side; body }>(fight()?.combatants ?? {})
  const ours = () => combatants().find(({ side }) => side === 'party')?.id
  const theirs = () => combatants().find(({ body }) => body.kind === 'stranger')?.id
  const order =
    (type, fields = () => ({})) =>
    () => ({ type, encounter: fight()?.id, overrule: true, ...fields() })
  const sighting = (distance, ...orders) =>
    atSea(
      ['encounter.add', { name: `Clash${campaign.revision}z` }],
      order('encounter.stranger', () => ({ name: `Rover${campaign.revision}z`, design: 'Cog', chest: 300, distance })),
      order('encounter.monster', () => ({
        name: 'Serpent',
        hp: 90,
        speed: 60,
        distance: 40,
        attack: { toHit: 5, damage: '2d8' },
      })),
      order('encounter.begin'),
      ...orders,
    )
  const fighting = (...orders) => sighting(20, order('fight.initiative'), ...orders)
  const ourOrder = (type, fields = () => ({})) => order(type, () => ({ who: ours(), ...fields() }))
  const atThem = (type) => fighting(ourOrder(type, () => ({ target: theirs() })))
  const ofThem = (type, fields = {}) => order(type, () => ({ who: theirs(), ...fields }))
  const beaten = (...orders) => fighting(ofThem('encounter.set', { exit: 'struck' }), order('encounter.end'), ...orders)
  const saltmarsh = { type: 'rulebook.set', book: 'saltmarsh', on: true }
  const defineHorn = {
    type: 'mod.define',
    name: `Horn${campaign.revision}z`,
    effects: [
      {
        ...{ kind: 'action', name: 'Blow', area: 'cone', feet: 90, save: { ability: 'con', dc: 12 }, pushFeet: 5 },
        ...{ damage: { dice: '3d6', damageType: 'cold' }, frightenedRounds: 2, recharge: { dice: '1d4', unit: 'day' } },
      },
      { kind: 'hold', target: 'all-weapons', dc: 100 },
      { kind: 'regain', target: 'all', hp: 1, every: 'round' },
    ],
  }
  const fitHorn = { mod: defineHorn.name, free: true }
  const horn = [defineHorn, ['mod.install', fitHorn]]
  const prone = order('fight.condition', () => ({ targets: [theirs()], name: 'Prone', rounds: 2 }))
  const aground = ourOrder('fight.ground', () => ({ bottom: 'sand' }))

  return {
    'hazard.group': () => [saltmarsh, ...atSea(['hazard.group', { kind: 'storm', dc: 15 }])],
    'hazard.end': () => [
      saltmarsh,
      ...atSea(['hazard.group', { kind: 'infestation', dc: 40 }], ['hazard.end', { kind: 'infestation' }]),
    ],
    'fight.area-spell': () => [saltmarsh, ...fighting(ofThem('fight.area-spell', { level: 3, kills: true }))],
    'design.add': () => [{ type: 'design.add', figures: { ...design(), name: `Plan${campaign.revision}z` } }],
    'design.edit': () => [
      { type: 'design.add', figures: { ...design(), name: `Plan${campaign.revision}z` } },
      () => ({
        type: 'design.edit',
        design: last('designs'),
        figures: { ...design(), name: `Plan${campaign.revision}z` },
      }),
    ],
    'ship.figures': () =>
      inPort(['ship.figures', () => ({ figures: { ...campaign.state.ships[last('ships')].design, cargoTons: 70 } })]),
    'ships.import': () => [{ type: 'ships.import', designs: [{ ...design(), name: `Plan${campaign.revision}z` }] }],
    'pack.remove': () => {
      const id = `pack-${campaign.revision}`
      return [
        { type: 'ships.import', extras: [{ kind: 'pack', pack: { id, title: id, events: { fog: { name: 'Fog' } } } }] },
        { type: 'pack.remove', pack: id },
      ]
    },
    'ship.fate': () =>
      atSea(['ship.set', { component: 'Hull', hp: 0 }], ['ship.fate', { fate: oneOf(['adrift', 'beached', 'lost']) }]),
    'ship.carry': () => [
      { type: 'ship.add', name: `Boat${campaign.revision}z`, design: 'Rowboat' },
      ...atSea(['ship.carry', { boat: `Boat${campaign.revision}z` }]),
    ],
    'effect.end': () =>
      atSea(['effect.add', { name: 'Scurvy', quality: -1, days: 9 }], ['effect.end', { effect: 'Scurvy' }]),
    'mutiny.end': () => atSea(['mutiny.begin', {}], ['mutiny.end', {}]),
    'person.tend': () => [
      newPerson('Healer'),
      newPerson('Patient'),
      () => ({ type: 'person.fail-save', person: last('people') }),
      () => ({ type: 'person.tend', person: last('people'), by: ids('people').at(-2), ownKit: true }),
    ],
    'weapon.mount': () => inPort(['weapon.mount', () => ({ weapon: gun(), facing: 'bow' })]),
    'weapon.remove': () => inPort(['weapon.remove', () => ({ weapon: gun() })]),
    'weapon.sell': () => inPort(['weapon.sell', () => ({ weapon: gun(), price: 80 })]),
    'weapon.move': () => inPort(['weapon.move', () => ({ weapon: gun(), to: oneOf(ids('ships')), overrule: true })]),
    'voyage.route': () => atSea(voyage, ['voyage.route', { route: [{ miles: 90, heading: 'N' }] }]),
    'ship.commission': () => inPort(['ship.lay-up', {}], ['ship.commission', {}]),
    'ship.recall': () => inPort(['ship.manage', {}], ['ship.recall', {}]),
    'complication.set': () => inPort(...trading, complication),
    'complication.end': () => inPort(...trading, complication, ['complication.end', {}]),
    'mod.stop': () => inPort(...building, ['mod.stop', { mod: 'reinforced-hull' }]),
    'mod.remove': () => inPort(['mod.install', { mod: 'reinforced-hull' }], ['mod.remove', { mod: 'reinforced-hull' }]),
    store: () => inPort(['store.buy', { item: 'Salt', quantity: 50 }]),
    'mod.build': () => inPort(...building),
    repair: () => inPort(hull(60), ['repair', { method: 'dockyard', later: oneOf([true, false]) }]),
    'repair.stop': () =>
      inPort(
        hull(60),
        ['repair', { method: 'dockyard', later: true }],
        ['repair.stop', () => ({ job: campaign.state.ships[last('ships')].repairJobs[0]?.id })],
      ),
    'jobs.dismiss': () =>
      inPort(hull(30), ['repair', { method: 'dockyard', later: true }], { type: 'time.advance', days: 2 }, [
        'jobs.dismiss',
        {},
      ]),
    'fleet.repair': () => {
      const fleet = oneOf(ids('fleets'))
      return withNewShip({ port: port(), fleet }, hull(30), { type: 'fleet.repair', fleet, method: 'dockyard' })
    },
    'crew.answer': () => inPort(['crew.treat', { treat: 'feast' }], ['crew.answer', { cause: 'feast', shift: 1 }]),
    'chest.leave': () => inPort(['chest.share', { with: oneOf(ids('ships')) }], ['chest.leave', {}]),
    'shares.transfer': () => inPort(['shares.transfer', { from: 'Ada', to: 'Cyrene', shares: 1, price: 90 }]),
    'log.amend': () => inPort(hull(30), { type: 'log.amend', line: -1, changes: { amount: 45 } }),
    'game-night.remove': () => [{ type: 'game-night.mark' }, { type: 'game-night.remove' }],
    'rule.set': () => [{ type: 'rule.set', rule: 'repairs.dockyard.pricePerHp', value: oneOf([7, 12]) }],
    'calendar.set': () => [{ type: 'calendar.set', calendar: 'harptos' }],
    'party.add': () => [
      { type: 'party.add', ship: oneOf(ids('ships')), people: [{ name: `Hero${campaign.revision}z`, ac: 15, hp: 30 }] },
    ],
    'scene.check': () => atSea(scene, ['scene.check', { by: 'crew', skill: 'athletics' }]),
    'scene.run': () => atSea(['scene.run', { dc: 12, pool: '4d6', checks: [{ by: 'crew', skill: 'athletics' }] }]),
    'scene.end': () => atSea(scene, ['scene.end', {}]),
    'scene.drop': () => atSea(scene, ['scene.drop', {}]),
    'voyage.plan': () => atSea(voyage),
    'voyage.start': () => atSea(voyage, ['voyage.start', {}]),
    'voyage.sail': () => atSea(voyage, ['voyage.sail', { days: 2 }]),
    'voyage.turn-back': () => atSea(voyage, ['voyage.sail', {}], ['voyage.turn-back', {}]),
    'voyage.end': () => atSea(voyage, ['voyage.start', {}], ['voyage.end', {}]),
    'voyage.noted': () =>
      atSea(short, ['voyage.sail', { until: 'port' }], () => ({ type: 'voyage.noted', voyage: last('voyages') })),
    'voyage.forecast': () => atSea(short, ['voyage.forecast', { voyages: 3 }]),
    'voyage.leave': () => [
      { type: 'ship.add', name: `Boat${campaign.revision}z`, design: 'Cog' },
      ...atSea(
        () => ({ type: 'voyage.plan', ships: ids('ships').slice(-2), miles: 400, heading: 'E' }),
        ['voyage.start', {}],
        ['voyage.leave', {}],
      ),
    ],
    'encounter.begin': () => sighting(3000),
    'fight.chase': () =>
      sighting(
        3000,
        order('fight.chase', () => ({ rounds: 2 })),
      ),
    'fight.initiative': () => fighting(),
    'fight.arrive': () => fighting(ofThem('encounter.set', { waiting: true }), ofThem('fight.arrive')),
    'fight.full-speed': () => fighting(ourOrder('fight.full-speed')),
    'fight.lull': () => fighting(order('fight.lull')),
    'fight.ram': () => atThem('fight.ram'),
    'fight.fire': () => atThem('fight.fire'),
    'fight.board': () => atThem('fight.board'),
    'mod.use': () => atSea(...horn, ['mod.use', { action: 'Blow' }]),
    'mod.recharge': () => atSea(...horn, ['mod.use', { action: 'Blow' }], ['mod.recharge', { action: 'Blow' }]),
    'fight.use': () =>
      fighting(
        ...horn,
        ourOrder('fight.use', () => ({ action: 'Blow', target: theirs() })),
      ),
    'fight.break-hold': () =>
      fighting(
        ...horn,
        ourOrder('fight.fire', () => ({ target: theirs(), weapons: ['Ballista 1'], rolls: { attack: [20] } })),
        ofThem('fight.break-hold'),
      ),
    'fight.crews': () =>
      fighting(
        ourOrder('fight.board', () => ({ target: theirs(), evading: false, rolls: { check: [20] } })),
        ourOrder('fight.crews'),
      ),
    'fight.place': () =>
      fighting(
        order('encounter.character', () => ({ name: 'Boarder', aboard: theirs() })),
        order('fight.place', () => {
          const them = combatants().find(({ id }) => id === theirs())
          const spot = them && decksOf(fightOf(campaign.state, fight()), fight().combatants[them.id]).counters[0]?.spot
          return { who: 'Boarder', x: spot?.x ?? 0, y: spot?.y ?? 0 }
        }),
      ),
    'fight.damage-many': () =>
      fighting(
        order('fight.damage-many', () => ({ targets: ['Serpent'], amount: '2d6', save: { ability: 'dex', dc: 12 } })),
      ),
    'fight.heal-many': () => fighting(order('fight.heal-many', () => ({ targets: ['Serpent'], amount: 3 }))),
    'fight.condition': () => fighting(prone),
    'fight.end-condition': () => fighting(prone, ofThem('fight.end-condition', { name: 'Prone' })),
    'fight.free': () => [...atThem('fight.board'), ofThem('fight.free')],
    'fight.float': () =>
      fighting(
        ourOrder('encounter.set', () => ({ velocity: 60 })),
        aground,
        ourOrder('fight.float'),
      ),
    'fight.clear': () =>
      fighting(
        ourOrder('fight.fire-at-will', () => ({ weapon: gun() })),
        ourOrder('fight.clear', () => ({ effect: 'fire-at-will' })),
      ),
    'encounter.prize': () => beaten(ofThem('encounter.prize', { hands: 4 })),
    'encounter.sell': () =>
      beaten(
        ofThem('encounter.prize'),
        order('encounter.sell', () => ({ who: campaign.state.ships[last('ships')].name, price: 900 })),
      ),
    'encounter.plunder': () => beaten(ofThem('encounter.plunder')),
    'encounter.keep': () => beaten(ofThem('encounter.keep')),
    'encounter.rescue': () => fighting(ofThem('fight.damage', { amount: 400 }), ofThem('encounter.rescue')),
    'encounter.close': () => beaten(order('encounter.close')),
    'deck.room': () => atSea(['deck.room', { room: 'Galley', name: 'Kitchen', note: 'A stowaway' }]),
    'deck.move': () => atSea(['deck.move', { thing: 'Ballista 1', deck: 'main', column: 10, row: 1 }]),
    'deck.picture': () => atSea(['deck.picture', { deck: 'main', picture: PICTURE, columns: 12, rows: 6 }]),
    // For the other commands of each of these subjects, which are then tried by chance again.
    design: () => [{ type: 'design.add', figures: { ...design(), name: `Plan${campaign.revision}z` } }],
    promise: () => [{ type: 'promise.add', from: oneOf(ids('ships')), to: 'Cyrene', amount: 60, due: 'in 4 days' }],
    loan: () => [
      { type: 'loan.add', borrower: oneOf(ids('ships')), lender: 'Ada', amount: 300, instalment: 20, days: 2 },
    ],
    recurring: () => [{ type: 'recurring.add', from: oneOf(ids('ships')), amount: 3, every: 2 }],
    voyage: () => atSea(voyage),
    fight: () => (fight()?.stage === 'fight' ? [] : fighting()),
  }
}
