import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { generatorFrom, seededState } from '@shared/basics/dice/generator'
import { COMMANDS } from '@shared/campaign/commands'
import { decide } from '@shared/campaign/decide'
import { checkChange, checkedCampaign } from '@shared/campaign/integrity'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import { openCampaign, savedForm } from '@shared/records/campaign'
import { applyChange } from '@shared/records/change'

const SAMPLE = JSON.stringify(savedForm(sampleCampaign('sample', 1)))
const SCHEMAS = Object.entries(COMMANDS).map(([type, { fields }]) => [
  type,
  z.toJSONSchema(fields, { io: 'input', unrepresentable: 'any' }),
])
const RUNS = Number(process.env.RUNS ?? 12)

/** Every id and name anywhere in the state. */
function wordsIn(node, found = new Set()) {
  if (node === null || typeof node !== 'object') return found
  for (const [key, child] of Object.entries(node)) {
    if ((key === 'id' || key === 'name') && typeof child === 'string') found.add(child)
    else wordsIn(child, found)
  }
  return found
}

/** Commands of every type, filled in from their schemas with things that the campaign has. Most are refused. */
function monkey(campaign, seed) {
  const dice = generatorFrom(seededState(seed))
  const oneOf = (things) => things[dice.die(things.length || 1) - 1]
  const idsOf = (...kinds) =>
    kinds.flatMap((kind) => Object.keys(campaign.state[kind] ?? campaign.state[`${kind}s`] ?? {}))
  let words = []

  function text(key) {
    const known = idsOf(key)
    if (dice.die(8) === 1) return oneOf(words)
    if (/^(design|mod|item|weapon|component)$/.test(key)) {
      const { design, mod, item, weapon, component } = STOCK
      return oneOf([...{ design, mod, item, weapon, component }[key], ...known])
    }
    if (known.length > 0) return oneOf(known)
    if (/^(from|to|target|with|captor|prize|carrier|borrower|lender|account)$/.test(key))
      return oneOf(idsOf('ship', 'ship', 'owner'))
    if (/^(person|by)$/.test(key)) return oneOf(idsOf('people'))
    if (/date|due|until/.test(key)) return oneOf(['in 3 days', '9 days ago', 'today'])
    if (/pool|damage|dice/.test(key)) return oneOf(['4d6', '1d4+1', '9d10'])
    if (key === 'skill') return oneOf(['athletics', 'perception'])
    return /name|memo|text|note/.test(key) ? `Name ${dice.die(400)}` : oneOf([...words, '7 gp 1 cp'])
  }

  function value(schema, key) {
    if (schema.enum || 'const' in schema) return oneOf(schema.enum ?? [schema.const])
    if (schema.anyOf ?? schema.oneOf) return value(oneOf(schema.anyOf ?? schema.oneOf), key)
    const type = oneOf([schema.type].flat())
    if (type === 'null') return null
    if (type === 'boolean') return dice.die(2) === 1
    if (type === 'array')
      return Array.from({ length: Math.max(schema.minItems ?? 0, dice.die(3) - 1) }, () =>
        value(schema.items ?? {}, key),
      )
    if (type === 'integer' || type === 'number') {
      if (/^(line|entry)$/.test(key)) return campaign[key === 'line' ? 'log' : 'ledger'].length + 1 - dice.die(12)
      const wanted = oneOf([-2, 0, 1, 1, 2, 3, 5, 15, 40, /day/.test(key) ? 9 : 700])
      return Math.min(schema.maximum ?? Infinity, Math.max(schema.minimum ?? -Infinity, wanted))
    }
    if (type !== 'object') return text(key)
    if (!schema.properties)
      return { [text(key === 'hp' ? 'component' : 'owner')]: value(schema.additionalProperties ?? {}, key) }
    const given = Object.entries(schema.properties).filter(
      ([name]) => schema.required?.includes(name) || dice.die(3) === 1,
    )
    return Object.fromEntries(given.map(([name, field]) => [name, value(field, name)]))
  }

  return function* attempts() {
    const [type, schema] = oneOf(SCHEMAS)
    words = [...wordsIn(campaign.state)]
    for (let tries = 0; tries < 6; tries++) yield { type, ...value(schema, '') }
  }
}

const STOCK = {
  design: ['Rowboat', 'Airship', 'Galley', 'Brig'],
  mod: ['reinforced-hull', 'larger-sails', 'improved-munitions', 'glass-bottom', 'ram'],
  item: ['Raw Repair Material', 'Salt', 'Grapeshot'],
  weapon: ['Ballista', 'Ballista 1', 'Mangonel 2', 'Swivel Gun'],
  component: ['Hull', 'Hull', 'Sails', 'Helm', 'Ballista 1'],
}

test('no run of commands crashes a rule, spoils the file or the stat blocks, or cannot be undone', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => {
      const campaign = openCampaign(JSON.parse(SAMPLE))
      const attempts = monkey(campaign, seed)
      const undos = []
      for (let turn = 0; turn < 150; turn++) {
        for (const command of attempts()) {
          try {
            const decision = decide(campaign, command)
            if (decision.kind === 'refusal') continue
            checkChange(decision.state, decision.change)
            // Through JSON, as the journal and the window get it.
            const { change, undo } = JSON.parse(JSON.stringify({ change: decision.change, undo: decision.undo }))
            applyChange(campaign, change)
            undos.push(undo)
            expect(JSON.stringify(change.log[0].summary + change.log[0].details)).not.toMatch(
              /undefined|NaN|\[object|^""$/,
            )
            for (const ship of Object.values(campaign.state.ships)) statBlock(campaign.state, ship)
            break
          } catch (cause) {
            throw new Error(`${JSON.stringify(command)}: ${cause.stack}`, { cause })
          }
        }
      }
      expect(undos.length).toBeGreaterThan(30)
      checkedCampaign(JSON.parse(JSON.stringify(savedForm(campaign))), 'The result')
      for (const undo of undos.reverse()) applyChange(campaign, undo)
      expect({ ...savedForm(campaign), revision: 0 }).toEqual({ ...JSON.parse(SAMPLE), revision: 0 })
    }),
    { numRuns: RUNS },
  )
}, 600_000)
