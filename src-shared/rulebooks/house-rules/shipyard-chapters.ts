import { dcSetting, dice, fraction, money, onOrOff, ours, whole, type Chapter, type Setting } from './setting'

function prefixed(key: string, label: string, settings: Record<string, Setting>): Record<string, Setting> {
  return Object.fromEntries(
    Object.entries(settings).map(([path, setting]) => [
      `${key}.${path}`,
      { ...setting, label: `${label}: ${setting.label}` },
    ]),
  )
}

const defence = { ac: whole('AC', 0, 100), hp: whole('HP', 1), threshold: whole('damage threshold', 1) }

const drive = {
  ...defence,
  speed: whole('speed, ft.'),
  intoWind: whole('speed into the wind'),
  withWind: whole('speed with the wind'),
  'loss.feet': whole('speed lost per step of damage, ft.'),
  'loss.perDamage': whole('damage per step', 1),
  'rowers.*.rowers': whole('rowers needed'),
  'rowers.*.speed': whole('speed with those rowers'),
}

const vessel = {
  price: money('Price'),
  length: fraction('Length, ft.'),
  beam: fraction('Beam, ft.'),
  mph: fraction('Pace, mph'),
  hoursPerDay: fraction('Hours a day', 1, 24),
  ...prefixed('hull', 'Hull', defence),
}

const capacity = { crew: whole('Crew'), passengers: whole('Passengers'), cargoTons: fraction('Cargo, tons') }

const repairs: Chapter = {
  title: 'Repairs',
  groups: [
    {
      title: 'Dockyard',
      path: 'repairs.dockyard',
      settings: { pricePerHp: money('Price per HP'), hpPerHour: ours(whole('HP per labour hour', 1)) },
    },
    {
      title: 'Port labour',
      path: 'repairs.portLabour',
      settings: { pricePerHour: money('Price per hour'), restore: dice('HP per hour') },
    },
    {
      title: 'Labour at sea',
      path: 'repairs.seaLabour',
      settings: {
        pricePerHour: money('Price per hour'),
        restore: dice('HP per hour'),
        hoursPerDay: ours(whole('Hours a day', 1, 1000)),
      },
    },
    {
      title: 'Shipwright',
      path: 'repairs.shipwright',
      settings: {
        baseDc: dcSetting('Base DC'),
        dcPerQuarter: dcSetting('Extra DC per quarter of HP lost'),
        restore: dice('HP on a success'),
        patch: dice('HP on a failure (a patch)'),
        materialsPerHp: whole('Material per HP', 0, 1000),
        isPatchWhenShort: ours(onOrOff('With too little material, restore only a patch')),
        hours: whole('Hours per check', 1, 1000),
        checksPerDay: ours(whole('Checks per person per day', 1, 24)),
      },
    },
    { title: 'Bosun', path: 'repairs.bosun', settings: { dc: dcSetting(), restore: dice('HP, before crew quality') } },
    {
      title: 'Spell',
      path: 'repairs.spell',
      settings: { restore: dice('HP per spell slot'), minutes: whole('Minutes to cast', 1, 1440) },
    },
    {
      title: 'Berth',
      path: 'berth',
      settings: {
        'usual.pricePerHp': money('Price per HP'),
        'usual.hpPerDay': whole('HP per day', 1),
        'city.pricePerHp': money('In a city or a great port: price per HP'),
        'city.hpPerDay': whole('In a city or a great port: HP per day', 1),
      },
    },
    {
      title: "A port's labour hours in a day",
      path: 'labourHours',
      settings: {
        outpost: ours(whole('Outpost', 1, 1000)),
        town: ours(whole('Town', 1, 1000)),
        city: ours(whole('City', 1, 1000)),
        'great-port': ours(whole('Great port', 1, 1000)),
      },
    },
  ],
}

const modifications: Chapter = {
  title: 'Modifications',
  groups: [
    {
      title: 'Building',
      path: 'building',
      settings: {
        hoursPerCheck: ours(whole('Hours per check', 1, 1000)),
        wastedOnFailure: whole('Material wasted by a failure', 0, 1000),
      },
    },
    {
      path: 'modifications.*',
      settings: {
        price: money('Dockyard price'),
        highestPrice: money('Highest price'),
        limit: whole('Limit per ship', 1, 100),
        'build.materials': whole('Material to build'),
        'build.successes': whole('Successes to build', 1),
        'build.dc': dcSetting('DC to build'),
        'fittingTime.dice': dice('Time to fit'),
        'effects.ac.amount': whole('AC gained', -30, 30),
        'effects.hp.percent': whole('HP gained, %', -99, 1000),
        'effects.hp.amount': whole('HP gained, fixed amount'),
        'effects.speed.feet': whole('Speed gained, ft.'),
        'effects.pace.mph': fraction('Pace gained, mph'),
        'effects.cargo.tons': fraction('Change in cargo, tons', -1000, 1000),
        'effects.weight.lb': fraction('Weight, lb'),
        'effects.damage.dice': whole('Damage dice gained', 0, 100),
        'effects.damage.bonus': whole('Damage bonus gained', 0, 1000),
        'effects.to-hit.amount': whole('Bonus to hit', -30, 30),
        'effects.extra-damage.dice': dice('Extra damage'),
        'effects.slow.dice': dice('Speed that the target loses, ft.'),
        'effects.hold.dc': dcSetting('DC to get free'),
        'effects.save.amount': whole('Bonus to checks and saves', -30, 30),
        'effects.regain.hp': whole('HP regained', 1),
        'effects.fixed-speed.feet': whole('Speed, ft.'),
        'effects.crew.needs': whole('Crew needed'),
        'effects.extra-actions.amount': whole('Extra actions', 1, 10),
        'effects.sweep.feet': whole('Reach, ft.'),
        'effects.sweep.dc': dcSetting('Save DC'),
        'effects.sweep.dice': dice('Damage'),
        'effects.action.feet': whole('Range, ft.'),
        'effects.action.save.dc': dcSetting('Save DC'),
        'effects.action.damage.dice': dice('Damage'),
        'effects.action.pushFeet': whole('Push, ft.'),
        'effects.action.frightenedRounds': whole('Rounds frightened'),
        'effects.action.extraActionRounds': whole('Rounds with one more action'),
        'effects.action.recharge.dice': dice('Time to recharge'),
        'effects.handling.turns': whole('Extra turns per round', 0, 10),
        ...prefixed('effects.component.component', 'Added component', defence),
      },
    },
  ],
}

const weapons: Chapter = {
  title: 'Weapons',
  groups: [
    {
      path: 'weapons.*',
      settings: {
        price: money('Price'),
        lb: fraction('Weight, lb'),
        ac: defence.ac,
        hp: defence.hp,
        toHit: whole('To hit', -100, 100),
        damage: dice('Damage'),
        range: whole('Range, ft.'),
        longRange: whole('Long range, ft.'),
        minimumRange: whole('Minimum range, ft.'),
        actions: whole('Actions to fire', 1, 100),
        crew: whole('Crew', 0, 100),
        'shot.powderLb': fraction('Powder per shot, lb'),
      },
    },
  ],
}

const goods: Chapter = {
  title: 'Goods',
  groups: [{ path: 'items.*', settings: { price: money('Price'), lb: fraction('Weight, lb') } }],
}

const designs: Chapter = {
  title: 'Ships and designs',
  groups: [
    {
      title: 'Every ship',
      path: 'ships',
      settings: {
        shortHandedPercent: whole('Short-handed at this % of the crew needed', 0, 99),
        feetPerMph: whole('Speed lost for each 1 mph of pace lost, ft.', 1),
        'navalSails.ac': ours(whole("Naval Combat designs' sails: AC", 0, 100)),
        'navalSails.percentOfHull': whole("Naval Combat designs' sails: % of the hull's HP", 1, 100),
        ...prefixed('ram', 'Built-in ram', defence),
      },
    },
    ...['componentShips.*', 'saltmarshShips.*'].map((path) => ({
      path,
      settings: {
        ...vessel,
        'actionCrew.*': whole('Least crew for this many actions'),
        ...capacity,
        'abilities.str': whole('Strength', 0, 100),
        'abilities.dex': whole('Dexterity', 0, 100),
        'abilities.con': whole('Constitution', 0, 100),
        ...prefixed('helm', 'Helm', defence),
        ...prefixed('engine', 'Engine', drive),
        ...prefixed('sails', 'Sails', drive),
        ...prefixed('oars', 'Oars', drive),
        'arms.ballista': whole('Ballistas', 0, 100),
        'arms.mangonel': whole('Mangonels', 0, 100),
      },
    })),
    {
      title: 'Every ship of the 2024 rules',
      path: 'simpleShips',
      settings: {
        feetPerMph: ours(whole('Speed in a fight for each 1 mph, ft.', 1, 1000)),
        headwindPercent: whole('Speed against a strong wind, in percent', 0, 100),
      },
    },
    { path: 'ships2024.*', settings: { ...vessel, ...capacity } },
    {
      title: 'Area spells',
      path: 'areaSpells',
      settings: { dicePerLevel: dice('Sailors caught for each spell level') },
    },
    {
      path: 'navalShips.*',
      settings: {
        ...vessel,
        draft: fraction('Draft, ft.'),
        speed: whole('Speed, ft.'),
        ...Object.fromEntries(Object.entries(capacity).map(([path, setting]) => [path, ours(setting)])),
      },
    },
  ],
}

export const SHIPYARD_CHAPTERS = [repairs, modifications, weapons, goods, designs]
