import * as z from 'zod'
import { generatorFrom, seededState } from '@shared/basics/dice/generator'
import { COMMANDS } from '@shared/campaign/commands'
import { decide } from '@shared/campaign/decide'
import { applyChange } from '@shared/records/change'
import { snapshot } from '../correction-properties'
import { fieldFiller } from './fields'
import { recipesFor } from './recipes'
import { PICTURE } from './start'

export const TYPES = Object.keys(COMMANDS)
const SCHEMAS = new Map(
  TYPES.map((type) => [type, z.toJSONSchema(COMMANDS[type].fields, { io: 'input', unrepresentable: 'any' })]),
)

const TRIES = 40
/** Ships beyond these are deleted, so that the checks stay quick. */
const MOST_SHIPS = 9

/** Plays each of these commands once if it can, in a random order, and tells `check` of every step that is accepted. */
export function playRandomly(campaign, seed, types, check) {
  const dice = generatorFrom(seededState(seed))
  const filler = fieldFiller(campaign, dice)
  const recipes = recipesFor(campaign, filler)
  campaign.pictures[PICTURE.sha256] = 'AAAA'

  function send(wanted) {
    const command = JSON.parse(JSON.stringify(typeof wanted === 'function' ? wanted() : wanted))
    try {
      const decision = decide(campaign, command)
      if (decision.kind === 'refusal') return false
      const before = snapshot(campaign)
      // Through JSON, as the journal and the window get it.
      applyChange(campaign, JSON.parse(JSON.stringify(decision.change)))
      check({ before, command, decision, after: campaign })
      return true
    } catch (cause) {
      throw new Error(`Seed ${seed}, change ${campaign.revision}, ${JSON.stringify(command)}: ${cause.message}`, {
        cause,
      })
    }
  }

  const byChance = (type) => Array.from({ length: TRIES }).some(() => send(filler.command(type, SCHEMAS.get(type))))

  /** Days wait for fights and crew scenes, so these must end now and then. */
  function tidyUp() {
    for (const encounter of filler.ids('encounters'))
      for (const type of ['encounter.end', 'encounter.close']) send({ type, encounter })
    for (const ship of filler.ids('ships')) send({ type: 'scene.drop', ship })
    for (const ship of filler.ids('ships').slice(4, 4 - MOST_SHIPS)) send({ type: 'ship.delete', ship, overrule: true })
  }

  const shuffled = types.map((type) => [dice.die(1000), type]).sort(([a], [b]) => a - b)
  for (const [, type] of shuffled) {
    if (dice.die(12) === 1) tidyUp()
    if (byChance(type)) continue
    if (recipes[type]) {
      tidyUp()
      for (const command of recipes[type]()) send(command)
      continue
    }
    // Most commands only lack a thing to work on: one of their subject's, or to restore, a deleted one.
    const [subject, verb] = type.split('.')
    for (const command of recipes[subject]?.() ?? []) send(command)
    for (const first of ['add', 'define', ...(verb === 'restore' ? ['delete'] : [])])
      if (SCHEMAS.has(`${subject}.${first}`)) byChance(`${subject}.${first}`)
    byChance(type)
  }
}
