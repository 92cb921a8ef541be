import { PICTURE } from './start'

const STOCK = {
  design: ['Rowboat', 'Airship', 'Galley', 'Brig', 'Cog'],
  mod: ['reinforced-hull', 'larger-sails', 'improved-munitions', 'glass-bottom', 'ram'],
  item: ['Raw Repair Material', 'Salt', 'Grapeshot', 'Fire Barrel'],
  creature: ['Bandit', 'Reef Shark', 'Merrow'],
  weapon: ['Ballista', 'Swivel Gun'],
}

/** Which part of the state a field of each name refers to. */
const KINDS = {
  ...{ ship: 'ships', ships: 'ships', with: 'ships', boat: 'ships', fleet: 'fleets', port: 'ports', owner: 'owners' },
  ...{ person: 'people', promise: 'promises', loan: 'loans', recurring: 'recurring', note: 'notes', voyage: 'voyages' },
  ...{ encounter: 'encounters', hazard: 'hazards', event: 'seaEvents', design: 'designs', mod: 'modifications' },
  ...{ item: 'items', creature: 'creatures', promised: 'owners' },
}

/** Fills in a command from its JSON Schema, with things that the campaign has. Many of its commands are refused. */
export function fieldFiller(campaign, dice) {
  const oneOf = (things) => things[dice.die(things.length || 1) - 1]
  const all = (kind) => Object.values<{ id; archived; stage; combatants }>(campaign.state[kind] ?? {})
  const ids = (kind, isDeleted = false) =>
    all(kind).flatMap(({ id, archived = false }) => (archived === isDeleted ? [id] : []))
  const fight = () => all('encounters').findLast(({ archived, stage }) => !archived && stage !== 'closed')
  let type = ''
  let given: Record<string, unknown> = {}
  let names = 0
  const ship = () => campaign.state.ships[String(given.ship)] ?? oneOf(all('ships'))

  const TEXTS: [RegExp, () => unknown][] = [
    [/^(component|hp)$/, () => oneOf([ship().design.components[0], oneOf(ship().design.components)]).id],
    [
      /^weapons?$/,
      () =>
        oneOf([...STOCK.weapon, ...ship().design.components.flatMap(({ kind, id }) => (kind === 'weapon' ? id : []))]),
    ],
    [/^(owners|shares|stakes|covered)$/, () => oneOf(ids('owners'))],
    [
      /^(from|to|borrower|lender)$/,
      () => oneOf([...ids('ships'), ...ids('owners'), ...(/^voyage/.test(type) ? ids('ports') : [])]),
    ],
    [/^(by|who|target)$/, () => oneOf([...ids('people'), ...ids('ships')])],
    [/^(date|due|until|today)$/, () => oneOf(['in 3 days', '9 days ago', 'today'])],
    [/^(pool|damage|dice)$/, () => oneOf(['4d6', '1d4+1', '9d10'])],
    [/^(skill|proficiencies|expertise)$/, () => oneOf(['athletics', 'perception', 'water vehicles'])],
    // No name is the start of another, so a name in a sentence is that thing's and no other's.
    [
      /^(name|memo|text|notes?|secret|title|buyer|how|category|newOwners)$/,
      () => `Word${campaign.revision}x${names++}z`,
    ],
  ]

  function text(key) {
    if (/^(fight|encounter)\./.test(type) && /^(who|by|target|under|toward|awayFrom|aboard|from|totals)$/.test(key))
      return oneOf(Object.keys(fight()?.combatants ?? {}))
    if (key === 'mod' && /remove|stop/.test(type))
      return oneOf([...ship().fittings, ...ship().builds.map(({ fitting }) => fitting)])?.id
    if (key === 'item' && /^store\.(sell|move|remove)/.test(type)) return oneOf(ship().stores)?.itemId
    if (key === 'job') return oneOf(ship().repairJobs)?.id
    if (key === 'effect') return oneOf(ship().crew.effects)?.name
    if (KINDS[key] && (key !== 'note' || /^note/.test(type)))
      return oneOf([...ids(KINDS[key], type.endsWith('.restore')), ...(STOCK[key] ?? [])])
    return TEXTS.find(([keys]) => keys.test(key))?.[1]() ?? oneOf(['7 gp 1 cp', '120 gp', 'N'])
  }

  function number(schema, key) {
    if (/^(line|entry)$/.test(key)) return campaign[key === 'line' ? 'log' : 'ledger'].length + 1 - dice.die(12)
    const wanted = oneOf([-2, 0, 1, 1, 2, 3, 5, 15, ...(/day|voyages|count|quantity/i.test(key) ? [9] : [40, 700])])
    return Math.min(schema.maximum ?? Infinity, Math.max(schema.minimum ?? -Infinity, wanted))
  }

  function value(schema, key) {
    if (key === 'picture') return oneOf([PICTURE, null])
    if (schema.enum || 'const' in schema) return oneOf(schema.enum ?? [schema.const])
    if (schema.anyOf ?? schema.oneOf) return value(oneOf(schema.anyOf ?? schema.oneOf), key)
    const kind = oneOf([schema.type].flat())
    if (kind === 'null') return null
    if (kind === 'boolean') return dice.die(2) === 1
    if (kind === 'integer' || kind === 'number') return number(schema, key)
    if (kind === 'array')
      return Array.from({ length: Math.max(schema.minItems ?? 0, dice.die(3) - 1) }, () =>
        value(schema.items ?? {}, key),
      )
    if (kind !== 'object') return text(key)
    return schema.properties ? fields(schema, {}) : { [text(key)]: value(schema.additionalProperties ?? {}, 'each') }
  }

  /** About two of the optional fields are given, however many there are. */
  function fields({ properties, required = [] }, into) {
    const odds = Math.max(2, Math.ceil((Object.keys(properties).length - required.length) / 2))
    for (const [key, schema] of Object.entries(properties))
      if (required.includes(key) || dice.die(odds) === 1) into[key] = value(schema, key)
    return into
  }

  return {
    oneOf,
    ids,
    fight,
    command(wanted, schema) {
      type = wanted
      given = { type }
      return { ...fields({ properties: {}, ...schema }, given), ...(dice.die(4) === 1 && { overrule: true }) }
    },
  }
}
