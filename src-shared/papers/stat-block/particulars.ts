import { formatMoney } from '../../basics/money/money'
import { weight } from '../../basics/text/measures'
import { capitalised, figure, signed, spelledOut, tallied } from '../../basics/text/words'
import { allShares } from '../../company/ownership/shares'
import { debtsOf } from '../../company/ownership/worth'
import type { Campaign } from '../../records/campaign'
import { ROLES } from '../../records/crew'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { lotWeight } from '../../ships/cargo/hold'
import { ROLE_SKILLS } from '../../ships/crew/muster'
import { holdersOf, rollerOf, stockOfficer } from '../../ships/crew/skills'
import { accountName, chestBalance } from '../../ships/ledger/accounts'
import { effectsWords } from '../../ships/modifications/effect-words'
import { fittingName } from '../../ships/modifications/fitting'

/** What her stat block only sums up, line by line. */
export interface Particulars {
  /** Every role, held or not, and then anyone else aboard. The modifier is that of the role's chief check. */
  officers: { role: string; name: string; modifier: string }[]
  refits: { name: string; effect: string }[]
  hold: { name: string; count: string; weight: string }[]
  owners: { name: string; shares: string }[]
  /** Her loans and promises in a line; empty with none. */
  owes: string
  chest: string
}

const EMPTY_ROLES = ROLES.map((role) => ({ role: capitalised(spelledOut(role)), name: '', modifier: '' }))

/** For a ship not yet revealed. */
export const NO_PARTICULARS: Particulars = {
  officers: EMPTY_ROLES,
  refits: [],
  hold: [],
  owners: [],
  owes: '',
  chest: '?',
}

function officersOf(state: State, ship: Ship): Particulars['officers'] {
  const posts = ROLES.flatMap((role, place) => {
    const skill = ROLE_SKILLS[role]
    const [empty, people, stock] = [
      EMPTY_ROLES[place]!,
      holdersOf(state, ship, role, rulesOf(state)),
      stockOfficer(state, ship, role, rulesOf(state)),
    ]
    if (people.length === 0)
      return [stock ? { ...empty, name: 'Standard officer', modifier: signed(stock.modifier) } : empty]
    return people.map((person) => ({ ...empty, name: person.name, modifier: signed(rollerOf(person, skill).modifier) }))
  })
  const others = ship.crew.berths
    .filter(({ roles }) => roles.length === 0)
    .map(({ personId }) => state.people[personId]!.name)
  return others.length > 0 ? [...posts, { role: 'Also aboard', name: others.join(', '), modifier: '' }] : posts
}

function refitsOf(ship: Ship): Particulars['refits'] {
  const names = ship.fittings.map((fitting) => fittingName(ship, fitting))
  const kinds = [...new Set(names)].map((name) => ship.fittings[names.indexOf(name)]!)
  return tallied(names).map((name, place) => ({ name, effect: effectsWords(kinds[place]!.effects) }))
}

export function particularsOf({ state, balances }: Pick<Campaign, 'state' | 'balances'>, ship: Ship): Particulars {
  return {
    officers: officersOf(state, ship),
    refits: refitsOf(ship),
    hold: ship.stores.map((lot) => ({
      name: lot.name,
      count: figure(lot.quantity),
      weight: weight(lotWeight(lot)),
    })),
    owners: ship.holdings.map(({ ownerId, shares }) => ({
      name: accountName(state, ownerId),
      shares: `${figure(shares)} of ${figure(allShares(ship.holdings))}`,
    })),
    owes: debtsOf(state, ship).why,
    chest: formatMoney(chestBalance(balances, ship)),
  }
}
