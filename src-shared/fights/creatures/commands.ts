import { reference } from '../../basics/fields'
import { active, claimName, find, plain } from '../../basics/lookup'
import { archiveRules } from '../../engine/archive'
import { described, rule } from '../../engine/rule'
import { CreatureStats } from '../../records/creatures'
import { newId, type State } from '../../records/state'

export function keepCreature(state: State, stats: CreatureStats, id = newId(state, 'creature')): string {
  const attacksPerTurn = Math.max(stats.attacksPerTurn, ...stats.attacks.map(({ times }) => times))
  state.creatures[id] = { id, archived: false, ...stats, attacksPerTurn }
  return id
}

const add = rule(CreatureStats.shape, (state, stats, table) => {
  claimName(active(plain(state.creatures)), stats.name, 'creature')
  keepCreature(state, stats)
  table.log(`Added ${stats.name} to the bestiary.`)
})

const edit = rule(
  {
    creature: reference.describe('A creature that was made in this campaign, or imported into it.'),
    stats: CreatureStats.describe('All its stats, with the fields of `creature.add`.'),
  },
  (state, { creature, stats }, table) => {
    const { id } = find(state.creatures, creature, 'creature of your own')
    claimName(active(plain(state.creatures)), stats.name, 'creature', id)
    keepCreature(state, stats, id)
    table.log(`Changed the creature ${stats.name}.`)
  },
)

const archive = archiveRules({ field: 'creature', things: (state) => state.creatures })

export const creatureCommands = {
  'creature.add': described(
    'Adds a creature to the bestiary. It takes the place of a built-in one with the same name.',
    add,
  ),
  'creature.edit': described('Replaces the stats of a creature. Those already in an encounter do not change.', edit),
  'creature.delete': described('Deletes a creature from the bestiary. It can be restored.', archive.delete),
  'creature.restore': described('Restores a deleted creature.', archive.restore),
}
