import { feet, weight } from '../../basics/text/measures'
import { counted, figure, signed } from '../../basics/text/words'
import type { SpecialShot } from '../../rulebooks/encounters'
import { REPAIR_MATERIAL } from '../../rulebooks/items'
import type { Rules } from '../../rulebooks/rules'
import type { ListedItem } from './catalogue'

function shotWords({ toHit, range, longRange, damage, damageType, toObjects, splash }: SpecialShot): string[] {
  const more = toObjects ? `, and ${toObjects} more to a Large or bigger object` : ''
  return [
    `From a 24-pounder: ${signed(toHit)} to hit, ${figure(range)}/${feet(longRange)}, ${damage} ${damageType}${more}.`,
    `Creatures within ${feet(splash.feet)} take ${splash.damage} ${splash.words}, or ${splash.isHalvedOnSave ? 'half' : 'none'} with a DC ${splash.dc} Dexterity save.`,
  ]
}

/** What an item is for. Figures that other rules use are read from them, so that they follow a house rule. */
export function itemWords({ id, text }: Pick<ListedItem, 'id' | 'text'>, rules: Rules): string {
  const { shot, barrel } = rules.encounters
  return [
    text,
    ...Object.values(shot).flatMap((special) => (special.item === id ? shotWords(special) : [])),
    ...Object.values(rules.weapons).map((gun) =>
      gun.shot?.ball === id ? `The ${gun.name} fires it with ${weight(gun.shot.powderLb)} of powder.` : '',
    ),
    id === 'fire-barrel'
      ? `${barrel.damage} fire within ${feet(barrel.feet)}, halved by a DC ${barrel.dc} Dexterity save.`
      : '',
    id === REPAIR_MATERIAL
      ? `A shipwright uses ${counted(rules.repairs.shipwright.materialsPerHp, 'unit')} for each HP.`
      : '',
  ]
    .filter(Boolean)
    .join(' ')
}
