/** The commands whose lines are story. Every other line is working, such as a turn ended or a name changed. */
const STORY = new Set([
  ...['ship.add', 'ship.buy', 'ship.sell', 'ship.lose', 'ship.capture', 'ship.move', 'ship.fate', 'fleet.move'],
  ...['ship.damage', 'ship.heal', 'ship.tally', 'ship.crash', 'ship.ram', 'ship.ground', 'ship.pilot'],
  ...['repair', 'fleet.repair', 'mod.install', 'mod.build', 'mod.remove', 'mod.use'],
  ...['weapon.buy', 'weapon.sell', 'store.buy', 'store.sell'],
  ...['crew.appoint', 'crew.casualties', 'crew.treat', 'mutiny.begin', 'mutiny.end', 'person.drop', 'officer.act'],
  ...['ship.lay-up', 'ship.commission', 'ship.manage', 'ship.recall'],
  ...['ledger.add', 'payout', 'levy', 'prize.split', 'shares.transfer'],
  ...['promise.add', 'promise.settle', 'promise.release', 'loan.add', 'loan.repay', 'loan.forgive'],
  ...['time.advance', 'hazard.face', 'hazard.group', 'hazard.end', 'event.face', 'scene.run', 'scene.end'],
  ...['voyage.start', 'voyage.sail', 'voyage.turn-back', 'voyage.leave', 'voyage.end'],
  ...[
    'encounter.begin',
    'encounter.prize',
    'encounter.sell',
    'encounter.plunder',
    'encounter.rescue',
    'encounter.close',
  ],
  ...['note.add', 'game-night.mark', 'log.reverse', 'log.amend'],
])

export const isStoryCommand = (type: string): boolean => STORY.has(type)
