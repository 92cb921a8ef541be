import { capitalised, spelledOut } from '../../basics/text/words'
import { Crew } from '../../records/crew'
import { withoutNotes } from '../../records/decks'
import { Design } from '../../records/designs'
import { Deed, Holding } from '../../records/ownership'
import { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { toldName } from '../../ships/crew/quality'
import { fleetOf } from '../../ships/fleets/fleets'
import { portOf } from '../../ships/ports/ports'
import { copying } from './copy'
import { canTell, ifKnown, UNKNOWN_OWNER, UNKNOWN_PORT, type Known } from './known'

const SEEN = ['id', 'name', 'archived', 'picture', 'notes'] as const

const copySeen = copying(Ship, SEEN)
const copyKnown = copying(Ship, [
  ...SEEN,
  'design',
  'damage',
  'destroyed',
  'fate',
  'sinksIn',
  'fittings',
  'recharging',
  'hazards',
  'service',
  'management',
  'stores',
  'loosePowderLb',
  'value',
  'crewCut',
  'prisoners',
  'landfalls',
])
const copyCrew = copying(Crew, [
  'quality',
  'morale',
  'passengers',
  'rowingPassengers',
  'cabins',
  'guests',
  'stockOfficers',
  'isMutinous',
  'wage',
  'food',
])
const copyHolding = copying(Holding, ['shares', 'oddCoppers', 'isExempt'])
const copyDeed = copying(Deed, ['day', 'price', 'isWholeShip'])

/** A secret person counts as one of the unnamed crew, so that her stats stay right. */
function crewOf(known: Known, crew: Crew): Crew {
  const berths = crew.berths
    .filter(({ personId }) => known.has(personId))
    .map(({ personId, roles }) => ({ personId, roles }))
  return {
    ...copyCrew(crew),
    hands: crew.hands + crew.berths.length - berths.length,
    berths,
    effects: crew.effects.map((effect) => {
      const { quality, disadvantage, lasts } = effect
      return { name: toldName(effect), quality, disadvantage, lasts }
    }),
  }
}

export function knownShip(state: State, known: Known, ship: Ship, chestId: string): Ship {
  const owner = (id: string): string => ifKnown(known, id) ?? UNKNOWN_OWNER.id
  const port = portOf(state, ship)
  const decks = ship.decks && withoutNotes(ship.decks)
  return {
    ...copyKnown(ship),
    ...(decks && { decks }),
    revealed: true,
    fleetId: fleetOf(state, ship)?.id ?? null,
    portId: port && (ifKnown(known, port.id) ?? UNKNOWN_PORT.id),
    carrierId: ifKnown(known, ship.carrierId),
    chestId: chestId === ship.id ? null : chestId,
    crew: crewOf(known, ship.crew),
    holdings: ship.holdings.map((holding) => ({ ...copyHolding(holding), ownerId: owner(holding.ownerId) })),
    title: ship.title.map((deed) => ({
      ...copyDeed(deed),
      text: canTell(known, deed) ? deed.text : 'The owners changed',
      shares: deed.shares.map(({ ownerId, shares }) => ({ ownerId: owner(ownerId), shares })),
    })),
  }
}

/** Her name, kind, fleet, picture and public notes. A fight needs her length and beam too, to measure ranges. */
export function seenShip(state: State, ship: Ship, isInFight: boolean): Ship {
  const { silhouette, length, beam } = ship.design
  return {
    ...copySeen(ship),
    revealed: false,
    fleetId: fleetOf(state, ship)?.id ?? null,
    design: Design.parse({ name: capitalised(spelledOut(silhouette)), silhouette, ...(isInFight && { length, beam }) }),
    crew: Crew.parse({ hands: 0, quality: 0, morale: 0 }),
  }
}
