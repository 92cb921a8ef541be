import { Attack, Component, Movement, type Design } from '../../records/designs'
import type { Rules } from '../../rulebooks/rules'
import { weaponsOnOffer } from '../weapons/arms'
import { bookDesigns, CREATURE_CONDITIONS, USUAL_IMMUNITIES, weaponComponent } from './book-designs'

/** The fields that depend on a component's kind, as they start out. A design has one hull, so another is a section of it. */
export function ofKind(kind: Component['kind']): Pick<Component, 'kind' | 'sharesHull' | 'movement' | 'attack'> {
  return {
    kind,
    sharesHull: kind === 'hull',
    movement: kind === 'movement' ? Movement.parse({}) : null,
    attack: kind === 'weapon' ? Attack.parse({}) : null,
  }
}

/** Starting points for a designer: the books' own parts, then blanks. Each needs an id of its own. */
export function stockComponents(rules: Rules): Component[] {
  const from = (designId: string, ...partIds: string[]): Component[] =>
    bookDesigns(rules)
      .find(({ id }) => id === designId)!
      .design.components.filter(({ id }) => partIds.includes(id))
  const blank = (kind: Component['kind'], name: string): Component =>
    Component.parse({ id: kind, name, ...ofKind(kind) })
  return [
    ...from('galley', 'helm', 'sails', 'oars'),
    ...from('airship', 'engine'),
    ...weaponsOnOffer(rules).map((row) => weaponComponent(row.id, row.id, row)),
    ...from('galley', 'ram'),
    blank('weapon', 'Another weapon'),
    blank('other', 'Another part'),
  ]
}

/** What the book advises for a ship of the GM's own making, added to what she has. */
export function withUsualImmunities(
  design: Design,
  stuff: keyof typeof USUAL_IMMUNITIES,
): Pick<Design, 'immunities' | 'conditionImmunities'> {
  return {
    immunities: [...new Set([...design.immunities, ...USUAL_IMMUNITIES[stuff]])],
    conditionImmunities: [...new Set([...design.conditionImmunities, ...CREATURE_CONDITIONS])],
  }
}
