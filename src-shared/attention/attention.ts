import type { Campaign } from '../campaign/campaign'
import { active } from '../campaign/lookup'
import { encounterConcerns } from '../encounters/concerns'
import { isEnemy } from '../fleets/fleets'
import { moneyWorries } from '../ownership/dues'
import { rulesOf, type Rules } from '../rulebooks/rules'
import { isGone } from '../ships/damage'
import type { Ship } from '../ships/schema'
import { capitalised } from '../text/words'
import { TONES } from '../time/schema'
import { voyageConcerns } from '../voyages/concerns'
import type { Concern, ConcernSource, ShipConcernSource } from './concern'
import { complicationConcerns, crewConcerns, roleConcerns, yardConcerns } from './ship-concerns'

/** Only the gravest of an enemy's troubles are the GM's to see to. */
function ofShips(source: ShipConcernSource): ConcernSource {
  const known = new WeakMap<Ship, { rules: Rules; concerns: Concern[] }>()
  const concernsOfShip = (ship: Ship, rules: Rules): Concern[] => {
    if (known.get(ship)?.rules !== rules) {
      known.set(ship, {
        rules,
        concerns: [...source(ship, rules)].map((concern) => ({ ...concern, lead: ship.name, shipId: ship.id })),
      })
    }
    return known.get(ship)!.concerns
  }
  return ({ state }, rules) =>
    active(state.ships)
      .filter((ship) => !isGone(ship))
      .flatMap((ship) => concernsOfShip(ship, rules).filter(({ tone }) => tone === 'harm' || !isEnemy(state, ship)))
}

const moneyConcerns: ConcernSource = ({ state, balances }) =>
  moneyWorries(state, balances).map(({ kind, shipId, text }) => ({
    tone: 'caution',
    lead: capitalised(kind),
    text,
    shipId,
    page: shipId === null ? 'ledger/dues' : 'ownership',
  }))

const SOURCES: readonly ConcernSource[] = [
  encounterConcerns,
  moneyConcerns,
  voyageConcerns,
  ofShips(yardConcerns),
  ofShips(crewConcerns),
  ofShips(complicationConcerns),
  ofShips(roleConcerns),
]

/** What needs the GM, gravest first. It runs after every change, so a source must not scan the ledger or the log. */
export function concernsOf(campaign: Campaign): Concern[] {
  const rules = rulesOf(campaign.state)
  return SOURCES.flatMap((source) => [...source(campaign, rules)]).sort(
    (a, b) => TONES.indexOf(b.tone) - TONES.indexOf(a.tone),
  )
}
