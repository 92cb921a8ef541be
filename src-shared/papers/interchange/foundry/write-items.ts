import { readDice } from '../../../basics/dice/dice'
import { COINS, type Coin } from '../../../basics/money/money'
import type { Attack, Component, TextBlock } from '../../../records/designs'
import type { Arrival } from '../arrivals'
import type { Loose } from '../loose'
import { dutySentences, isRanged, speedLossWords, speedSentence, UNMARKED } from '../sentences'
import { paragraphs } from './text'

/** An item before it has its id. */
export interface FoundryItemFields {
  name: string
  type: string
  system: Loose
}

const ACTIVITY = 'harbormaster0act'

/** In the largest everyday coin that it comes to whole. */
export function priceFields(copper: number): { value: number; denomination: Coin } {
  const denomination = (['gp', 'sp', 'cp'] as const).find((coin) => copper % COINS[coin] === 0)!
  return { value: copper / COINS[denomination], denomination }
}

function activity(type: string, fields: Loose = {}): Loose {
  return { [ACTIVITY]: { _id: ACTIVITY, type, activation: { type: 'action', value: 1 }, ...fields } }
}

function damageFields({ damage, damageType }: Pick<Attack, 'damage' | 'damageType'>): Loose[] {
  if (damage === null) return []
  const { pools, bonus } = readDice(damage)
  const types = damageType ? [damageType] : []
  if (pools.length !== 1) return [{ types, custom: { enabled: true, formula: damage } }]
  const [{ count: number, sides: denomination }] = pools as [(typeof pools)[number]]
  return [{ number, denomination, bonus: bonus === 0 ? '' : String(bonus), types, custom: { enabled: false } }]
}

function attackFields(attack: Attack): Loose {
  const { toHit, range, longRange } = attack
  const type = { value: isRanged(attack) ? 'ranged' : 'melee', classification: 'weapon' }
  // With no ability, Foundry adds nothing to the dice as they are written.
  const roll = { attack: { ability: 'none', bonus: String(toHit ?? ''), flat: toHit !== null, type } }
  const extra = (attack.extraDamage ?? []).flatMap(({ dice, damageType }) => damageFields({ damage: dice, damageType }))
  const crew = { max: attack.crew, value: [] }
  if (!isRanged(attack)) {
    const own = {
      range: { value: String(range), units: 'ft', override: true },
      damage: { parts: [...damageFields(attack), ...extra] },
    }
    return { crew, activities: activity('attack', { ...roll, ...own }) }
  }
  return {
    range: { value: range, long: longRange, units: 'ft' },
    damage: { base: damageFields(attack)[0] ?? {} },
    crew,
    activities: activity('attack', { ...roll, damage: { includeBase: true, parts: extra } }),
  }
}

/**
 * Only a ranged weapon is a siege weapon. Foundry drops a siege weapon's reach, and shows a broken link for one with no
 * attack. So a ram or a melee weapon is vehicle equipment, whose activity holds its reach and damage.
 */
export function componentItem(part: Component, damage: number): FoundryItemFields {
  const { name, ac, hp, threshold, movement, attack } = part
  const isSiege = attack !== null && isRanged(attack)
  const speed = movement ? `Speed (${movement.medium}) ${speedSentence(movement)}` : ''
  return {
    name,
    type: isSiege ? 'weapon' : 'equipment',
    system: {
      description: { value: paragraphs(speed, dutySentences(part, UNMARKED), part.text) },
      type: { value: isSiege ? 'siege' : 'vehicle' },
      quantity: 1,
      equipped: true,
      armor: { value: ac },
      hp: {
        value: hp === null ? null : hp - damage,
        max: hp,
        dt: threshold,
        conditions: movement ? speedLossWords(movement) : '',
      },
      ...(movement && { speed: { value: movement.speed, units: 'ft', conditions: '' } }),
      ...(attack && attackFields(attack)),
    },
  }
}

export function featureItem({ name, text }: TextBlock, isAction: boolean): FoundryItemFields {
  return {
    name: name || (isAction ? 'Actions' : 'Trait'),
    type: 'feat',
    system: { description: { value: paragraphs(text) }, activities: isAction ? activity('utility') : {} },
  }
}

export function cargoItem({ item, quantity }: Arrival['stores'][number]): FoundryItemFields {
  return {
    name: item.name,
    type: 'loot',
    system: {
      description: { value: paragraphs(item.text) },
      quantity,
      weight: { value: item.lb, units: 'lb' },
      price: priceFields(item.price),
    },
  }
}
