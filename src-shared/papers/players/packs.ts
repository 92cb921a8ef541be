import { KeptPack, RuleChoices } from '../../records/packs'
import { rowId } from '../../rulebooks/pack-rows'
import { copying } from './copy'

const copyChoices = copying(RuleChoices, ['booksOn', 'proceduresOff', 'picked', 'noGunpowder'])
const copyPack = copying(KeptPack, ['id', 'title', 'credit', 'procedures', 'weapons', 'items', 'numbers'])

/** A pack's designs, hazards, events and creatures are the GM's secret, as are the modifications that they have not seen. */
export function knownChoices(choices: RuleChoices, fitted: ReadonlySet<string>): RuleChoices {
  const packs = choices.packs.map((pack) => ({
    ...copyPack(pack),
    modifications: Object.fromEntries(
      Object.entries(pack.modifications).filter(([key]) => fitted.has(rowId(pack, key))),
    ),
  }))
  return { ...copyChoices(choices), packs }
}
