import type { Loose } from '../loose'
import { sourceFields, type FieldRules } from '../source-fields'
import type { SourceText } from '../unread'
import { damagesOf } from './attack'
import { fieldAt } from './fields'
import type { FoundryItem } from './parts'

/** Foundry's own bookkeeping, and the settings that it gives everything. */
const NO_RULE =
  /(?:^|\.)(?:_\w+|id|sort|img|source|identifier|container|effects|scaling|activation|consumption|proficient|attunement|abilities\.\w+\.(?:mod|save|max|min)|actions\.(?:max|value|spent))$/

/** Fields whose readers take them whole, or flag them themselves. */
const READ_WHOLE =
  /^(?:details\.biography|description|currency|cargo|(?:crew|passengers|draft)\.value|(?:attributes\.)?hp\.value|attributes\.(?:quality|price|capacity\.cargo|travel\.time)|traits\.(?:keel|beam))$|(?:^|\.)damage\.(?:base|parts)$/

const RULES: FieldRules = { isPassedOver: (path) => NO_RULE.test(path) || READ_WHOLE.test(path), plain: (text) => text }

/** Foundry gives a weapon AC 10, and every item a quantity of 1, until they are changed. */
function withoutDefaults({ quantity, armor, ...system }: Loose): Loose {
  const isPlaceholder = fieldAt(armor, 'value') === 10 && !fieldAt(system, 'hp.max')
  return { ...system, ...(quantity !== 1 && { quantity }), ...(!isPlaceholder && { armor }) }
}

/** All of an actor that could hold a stat. `items` are those that are not her cargo. */
export function sourceOfActor(
  actor: Loose,
  system: Loose,
  biography: string,
  items: readonly FoundryItem[],
): SourceText[] {
  return [
    ...sourceFields({ ...system, wildjammer: fieldAt(actor, 'flags.wjmais') }, RULES),
    { label: 'Biography', text: biography },
    ...items.flatMap(({ name: label, system: fields }) => [
      ...sourceFields(withoutDefaults(fields), RULES, label),
      ...damagesOf(fields).map(({ formula }) => ({ label, text: `damage: ${formula}` })),
    ]),
  ]
}
