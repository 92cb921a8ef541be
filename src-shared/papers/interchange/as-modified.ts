import { LIMITS } from '../../basics/limits'
import { sum } from '../../basics/money/money'
import { capitalised, clipped, ended, figure, listed } from '../../basics/text/words'
import { isMainHull, type Design, type TextBlock } from '../../records/designs'
import type { Ship } from '../../records/ships'
import { BOOK_RULES, type Rules } from '../../rulebooks/rules'
import { ownDefenceWords, type Defences } from '../../ships/designs/defences'
import { actionWords } from '../../ships/modifications/action-words'
import { effectsWords, hitWords } from '../../ships/modifications/effect-words'
import { fittingName } from '../../ships/modifications/fitting'
import { gainedTraits } from '../../ships/modifications/gained-traits'
import { shipActionsOf } from '../../ships/modifications/ship-actions'
import { figuresOf } from '../../ships/ship/figures'
import { defencesOf, effectsOf, partsOf, type Part } from '../../ships/ship/parts'
import { asRefitted } from '../../ships/ship/rewording'
import { refittedTextBlocks } from '../../ships/ship/text-blocks'
import { actionTexts } from './sentences'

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

/** Neither tool has a field for one component's defences, or for what a hit does besides damage. */
function wordingOf(part: Part, whole: Defences): string {
  const text = asRefitted(part)
  const onHit = part.onHit.map((effect) => ended(capitalised(hitWords(effect))))
  const unsaid = [...ownDefenceWords(whole, part), ...onHit].filter((words) => !text.includes(words))
  return clipped([unsaid.join(' '), text].filter(Boolean).join('\n'), LIMITS.textLength)
}

/** A ship as a design of her own name, with her modifications worked in, for tools that know nothing of them. */
export function asModified(ship: Ship, rules: Rules): Design {
  const { pace, cargo, manning } = figuresOf(ship, rules)
  const refitsLb = sum(effectsOf(ship, 'weight').map(({ lb }) => lb))
  const { immunities, resistances, vulnerabilities } = defencesOf(ship)
  const defences = { immunities, resistances, vulnerabilities }
  const gained = shipActionsOf(ship).map((action) => ({
    name: action.name,
    text: clipped(actionWords(action), LIMITS.textLength),
  }))
  const { traits, actions } = refittedTextBlocks(ship)
  return {
    ...ship.design,
    ...defences,
    name: ship.name,
    mph: pace?.bestMph ?? null,
    cargoTons: cargo.capacity,
    // With actions of its own a design has no usual turn, so that is written out.
    actions: gained.length > 0 ? [...actionTexts({ ...ship.design, actions }), ...gained] : actions,
    traits: [...traits, ...gainedTraits(ship), ...asides(ship, manning.shortAt, rules)],
    components: partsOf(ship).map((refitted) => {
      const { kindName, designed: _designed, steps: _steps, onHit: _onHit, ...part } = refitted
      return {
        ...part,
        text: wordingOf(refitted, defences),
        name: isMainHull(part) ? 'Hull' : kindName,
        addedLb: part.addedLb + (isMainHull(part) ? refitsLb : 0),
        paid: null,
      }
    }),
  }
}
