import { active, find, match, plain } from '../../basics/lookup'
import { capitalised, listed, signed } from '../../basics/text/words'
import type { Danger, Hazard, OwnHazard, OwnResult } from '../../records/hazards'
import type { State } from '../../records/state'
import { withPacks } from '../../rulebooks/pack-rows'
import { rulesOf, type Rules } from '../../rulebooks/rules'

export type HazardLimits = Rules['hazards']['limits']

/** What a partial disaster or a disaster does. */
export type HazardLosses = { [Key in keyof OwnResult]: NonNullable<OwnResult[Key]> }

/** The limits and results of one hazard. */
export interface HazardTerms {
  limits: HazardLimits
  damageType: OwnHazard['damageType']
  partial: HazardLosses
  disaster: HazardLosses
}

/** The formula that rolls nothing. */
export const NO_DICE = '0'

export const NO_TOLL: HazardLosses = {
  text: '',
  damage: NO_DICE,
  quality: 0,
  lost: NO_DICE,
  distancePercent: 100,
  endsVoyage: false,
}

function tollOf(book: Partial<HazardLosses>, own: OwnResult | undefined): HazardLosses {
  const given = Object.entries(own ?? {}).filter(([, value]) => value !== null)
  return { ...NO_TOLL, ...book, ...Object.fromEntries(given) }
}

/** The rulebook's terms, except where the GM's own hazard sets others. */
export function hazardTerms(own: OwnHazard | undefined, danger: Danger, { hazards }: Rules): HazardTerms {
  const shift = danger === 'ordinary' ? 0 : danger === 'mild' ? -hazards.dangerShift : hazards.dangerShift
  const limit = (result: keyof HazardLimits): number => (own?.limits[result] ?? hazards.limits[result]) + shift
  return {
    limits: { great: limit('great'), unharmed: limit('unharmed'), partial: limit('partial') },
    damageType: own?.damageType ?? 'bludgeoning',
    partial: tollOf(hazards.partial, own?.partial),
    disaster: tollOf(hazards.disaster, own?.disaster),
  }
}

/** The GM's own hazards and the packs', by id. */
export function hazardKinds(state: State): Record<string, OwnHazard> {
  return state.ruleChoices.packs.length === 0
    ? plain(state.hazards)
    : withPacks(state.hazards, rulesOf(state).inUse, 'hazards')
}

/** A stretch keeps its hazard, even one that has since been deleted. */
export function hazardKind(state: State, { kind }: Hazard): OwnHazard | undefined {
  return kind === undefined ? undefined : hazardKinds(state)[kind]
}

interface GivenHazard {
  name?: string | undefined
  danger: Danger
  kind?: string | null | undefined
}

/** With no `kind`, a hazard that has the name of one of the GM's own hazards is of that kind. */
export function hazardFrom(state: State, { name, danger, kind }: GivenHazard): Hazard {
  const hazards = hazardKinds(state)
  let own: OwnHazard | undefined
  if (kind === undefined) own = name === undefined ? undefined : match(active(hazards), name)
  else if (kind !== null) own = Object.hasOwn(hazards, kind) ? hazards[kind] : find(hazards, kind, 'hazard of your own')
  return { name: name ?? own?.name ?? 'Hazard', danger, ...(own && { kind: own.id }) }
}

export function limitsWords({ partial, unharmed, great }: HazardLimits): string {
  return `${partial} to avoid a disaster, ${unharmed} to be unharmed and ${great} for a great success`
}

/** "Each component takes 4d10, quality −1 and 50% of the day's distance" */
export function hazardLossWords(terms: HazardTerms, result: 'partial' | 'disaster'): string {
  const { damage, quality, lost, distancePercent, endsVoyage } = terms[result]
  const distance = distancePercent > 0 ? `${distancePercent}% of the day's distance` : 'no distance'
  const tolls = [
    damage !== NO_DICE && `each component takes ${damage} ${terms.damageType}`,
    quality > 0 && `quality ${signed(-quality)}`,
    lost !== NO_DICE && `${lost} sailors lost`,
    endsVoyage ? 'her voyage ends' : distancePercent < 100 && distance,
  ].filter((toll) => toll !== false)
  return capitalised(listed(tolls) || 'unharmed')
}
