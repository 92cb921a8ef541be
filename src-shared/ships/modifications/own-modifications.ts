import { reference } from '../../basics/fields'
import { claimName, find } from '../../basics/lookup'
import { price } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { archiveRules } from '../../engine/archive'
import { rule } from '../../engine/rule'
import { addsAHull, ModificationFields } from '../../records/modifications'
import { newId } from '../../records/state'
import { allModifications } from './catalogue'
import { nameHolders } from '../../rulebooks/names'

export const defineModification = rule(
  {
    ...ModificationFields.omit({ highestPrice: true }).shape,
    price: price.default(0).describe("The dockyard's list price."),
    mod: reference
      .optional()
      .describe('A modification of your own to replace. Ships that already have it do not change.'),
  },
  (state, { mod, ...fields }, table) => {
    const id = mod ? find(state.modifications, mod, 'modification of your own').id : newId(state, 'modification')
    claimName(nameHolders(allModifications(state, table.rules)), fields.name, 'modification', id)
    if (addsAHull(fields)) {
      refuse("A ship has one hull, so a modification can only add a section that shares the hull's HP.")
    }
    state.modifications[id] = { id, ...fields, highestPrice: null, archived: false }
    table.log(`${mod ? 'Changed' : 'Added'} the modification ${fields.name}.`)
  },
)

export const modificationArchive = archiveRules({
  field: 'mod',
  noun: 'modification',
  things: (state) => state.modifications,
  rivals: (state, rules) => nameHolders(allModifications(state, rules)),
  leaving: () => 'Ships that have it keep it.',
})
