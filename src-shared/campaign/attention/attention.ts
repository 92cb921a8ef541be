import { cached } from '../../basics/cache'
import { active } from '../../basics/lookup'
import { capitalised } from '../../basics/text/words'
import { moneyWorries } from '../../company/ownership/dues'
import type { Campaign } from '../../records/campaign'
import { TONES } from '../../records/digest'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf, type Rules } from '../../rulebooks/rules'
import { isEnemy } from '../../ships/fleets/fleets'
import { isGone } from '../../ships/ship/damage'
import type { Concern, ConcernSource, ShipConcernSource } from './concern'
import { encounterConcerns } from './encounter-concerns'
import { jobConcerns } from './job-concerns'
import {
  complicationConcerns,
  crewConcerns,
  roleConcerns,
  sceneConcerns,
  unfitOfficerConcerns,
  yardConcerns,
} from './ship-concerns'
import { voyageConcerns } from './voyage-concerns'

/** For an enemy ship, only the gravest troubles are listed. */
function ofShips(source: ShipConcernSource): ConcernSource {
  const concernsWith = cached((people: State['people']) =>
    cached((ship: Ship, rules: Rules): Concern[] =>
      [...source(ship, rules, people)].map((concern) => ({ ...concern, lead: ship.name, shipId: ship.id })),
    ),
  )
  return ({ state }, rules) =>
    active(state.ships)
      .filter((ship) => !isGone(ship))
      .flatMap((ship) =>
        concernsWith(state.people)(ship, rules).filter(({ tone }) => tone === 'harm' || !isEnemy(state, ship)),
      )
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
  jobConcerns,
  ofShips(sceneConcerns),
  ofShips(crewConcerns),
  ofShips(complicationConcerns),
  ofShips(unfitOfficerConcerns),
  ofShips(roleConcerns),
]

/** What needs the GM, gravest first. It runs after every change, so a source must not scan the ledger or the log. */
export function concernsOf(campaign: Campaign): Concern[] {
  const rules = rulesOf(campaign.state)
  return SOURCES.flatMap((source) => [...source(campaign, rules)]).sort(
    (a, b) => TONES.indexOf(b.tone) - TONES.indexOf(a.tone),
  )
}
