import { LIMITS } from '../../basics/limits'
import { sum } from '../../basics/money/money'
import { clipped, figure, listed } from '../../basics/text/words'
import { isMainHull, type Design, type TextBlock } from '../../records/designs'
import type { Ship } from '../../records/ships'
import { BOOK_RULES, type Rules } from '../../rulebooks/rules'
import { ownDefenceWords } from '../../ships/designs/defences'
import { effectsWords } from '../../ships/modifications/effect-words'
import { fittingName } from '../../ships/modifications/fitting'
import { figuresOf } from '../../ships/ship/figures'
import { effectsOf, partsOf, type Part } from '../../ships/ship/parts'
import { asRefitted } from '../../ships/ship/rewording'
import { refittedTextBlocks } from '../../ships/ship/text-blocks'

function asides(ship: Ship, shortAt: number | null, rules: Rules): TextBlock[] {
  const handling = effectsWords(effectsOf(ship, 'handling'))
  const refits = listed(ship.fittings.map((fitting) => fittingName(ship, fitting)))
  const isByTheBook = shortAt === null || rules.ships.shortHandedPercent === BOOK_RULES.ships.shortHandedPercent
  return [
    { name: 'Handling', text: handling && `${handling}.` },
    { name: 'Modifications', text: refits && `${refits}. The stats include them.` },
    { name: 'Short-Handed', text: isByTheBook ? '' : `By a house rule, this begins at ${figure(shortAt)} crew.` },
    { name: 'Notes', text: ship.notes.trim() },
  ].filter(({ text }) => text)
}

/** Neither tool has a field for one component's defences. */
function wordingOf(part: Part, design: Design): string {
  const text = asRefitted(part)
  const unsaid = ownDefenceWords(design, part).filter((words) => !text.includes(words))
  return clipped([unsaid.join(' '), text].filter(Boolean).join('\n'), LIMITS.textLength)
}

/** A ship as a design of her own name, with her modifications worked in, for tools that know nothing of them. */
export function asModified(ship: Ship, rules: Rules): Design {
  const { pace, cargo, manning } = figuresOf(ship, rules)
  const refitsLb = sum(effectsOf(ship, 'weight').map(({ lb }) => lb))
  const gained = effectsOf(ship, 'trait').map(({ name, text }) => ({ name, text }))
  const { traits, actions } = refittedTextBlocks(ship)
  return {
    ...ship.design,
    name: ship.name,
    mph: pace?.bestMph ?? null,
    cargoTons: cargo.capacity,
    actions,
    traits: [...traits, ...gained, ...asides(ship, manning.shortAt, rules)],
    components: partsOf(ship).map((refitted) => {
      const { kindName, designed: _designed, steps: _steps, ...part } = refitted
      return {
        ...part,
        text: wordingOf(refitted, ship.design),
        name: isMainHull(part) ? 'Hull' : kindName,
        addedLb: part.addedLb + (isMainHull(part) ? refitsLb : 0),
        paid: null,
      }
    }),
  }
}
