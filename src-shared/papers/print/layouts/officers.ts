import { capitalised, signed, spelledOut } from '../../../basics/text/words'
import { ROLES, type Person, type Role } from '../../../records/crew'
import type { Skill } from '../../../records/proficiencies'
import type { Ship } from '../../../records/ships'
import type { State } from '../../../records/state'
import { ROLE_CHECKS } from '../../../rulebooks/officers'
import { isOn, rulesOf } from '../../../rulebooks/rules'
import { actionsOf, effectText } from '../../../ships/crew/officer-actions'
import { holdersOf, proficiencyBonus, rollerOf, skillWords, stockOfficer } from '../../../ships/crew/skills'
import type { Portrait } from '../../stat-block/model'
import { inTurn, type Layout, type Piece } from '../print-job'
import { shipPaper, sourceFor } from '../secrets'
import { likenessOf, printTitle, shipsToDisclose } from '../ships'

export interface OfficerCard {
  role: string
  ship: string
  likeness: Portrait
  /** Null leaves a blank for a name, as an empty modifier does for a number. */
  holder: string | null
  /** Their level, or what a standard officer would roll. */
  level: string
  checks: { name: string; skill: string; modifier: string }[]
  actions: { name: string; takes: string; test: string; effect: string; rest: string }[]
  hasSecrets?: boolean
}

function cardOf(state: State, ship: Ship, role: Role, person: Person | null, likeness: Portrait): OfficerCard {
  const rules = rulesOf(state)
  const modifierAt = (skill: Skill): string => (person ? signed(rollerOf(person, skill).modifier) : '')
  const stock = stockOfficer(state, ship, role, rules)
  return {
    role: capitalised(spelledOut(role)),
    ship: ship.name,
    likeness,
    holder: person?.name ?? null,
    level: person
      ? `Level ${person.level}, proficiency bonus ${signed(proficiencyBonus(person))}`
      : stock
        ? `A standard officer rolls at ${signed(stock.modifier)}`
        : '',
    checks: ROLE_CHECKS[role]
      .filter(({ procedure }) => isOn(rules, procedure))
      .map((check) => ({ name: check.name, skill: skillWords(check), modifier: modifierAt(check) })),
    actions: actionsOf(role, rules).map((action) => ({
      name: action.name,
      takes: action.takes,
      test: action.check
        ? `Roll ${modifierAt(action.check) || '___'} (${skillWords(action.check)}) against DC ${action.check.dc}.`
        : '',
      effect: effectText(action, person, rules),
      rest: action.backAfterShortRest ? 'a short or long rest' : 'a long rest',
    })),
  }
}

export const officersLayout: Layout = {
  label: 'Officer cards',
  hint: 'Each officer’s checks and actions, with their modifiers',
  cards: { stock: 'poker', backs: 'none' },
  showsShips: true,
  takesSecrets: true,
  compose(campaign, request) {
    const ships = shipsToDisclose(campaign.state, request)
    const cards = ships.flatMap((one) => {
      const [{ state }, ship] = sourceFor(campaign, one, request)
      const held = ROLES.flatMap((role) =>
        holdersOf(state, ship, role, rulesOf(state)).map((person) => ({ role, person })),
      )
      // A ship with no named officers gets one card of each role, to hand round the table.
      const posts = held.length > 0 ? held : ROLES.map((role) => ({ role, person: null }))
      return posts.map(({ role, person }) => (): Piece => ({
        form: 'officer',
        title: `${person?.name ?? ship.name}, ${spelledOut(role)}`,
        content: shipPaper(campaign, one, request, (source, hers) =>
          cardOf(
            source.state,
            hers,
            role,
            source.state.people[person?.id ?? ''] ?? null,
            likenessOf(source.state, hers, request),
          ),
        ),
      }))
    })
    return { title: `${printTitle(campaign.state, ships)}, officers`, pieces: inTurn(cards) }
  },
}
