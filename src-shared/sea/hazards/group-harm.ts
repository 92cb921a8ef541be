import { COMPASS, COMPASS_WORDS, degreesOf } from '../../basics/compass'
import { capitalised, counted, listed, spelledOut } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { GroupHazard, GroupKind, GroupResult } from '../../records/group-hazards'
import type { Ship } from '../../records/ships'
import type { GroupHazardRow, GroupOutcome } from '../../rulebooks/packs/saltmarsh/hazards'
import { isOn } from '../../rulebooks/rules'
import { takeHands } from '../../ships/crew/hands'
import { addCrewEffect } from '../../ships/crew/quality'
import { dealDamage, hpLost, isWrecked } from '../../ships/ship/damage'
import type { Part } from '../../ships/ship/parts'
import { exposedParts, loseQuality, lossWords, wreckWords } from './harm'
import { distanceWords, endingWords } from './group-words'

export interface GroupDay {
  /** The share of the day's distance that she still makes. */
  headway: number
  /** The random direction that she sails in, if she is off course. */
  heading: number | null
  goesOn: GroupOutcome['goesOn']
  /** What came of it, as whole sentences. */
  text: string
}

/** Every component, or the hull and some others at random. */
function partsHit(ship: Ship, { others }: GroupOutcome, table: Table): Part[] {
  const all = exposedParts(ship)
  if (others === undefined) return all
  const hit = all.filter(({ kind }) => kind === 'hull')
  const left = all.filter(({ kind }) => kind !== 'hull')
  if (left.length === 0) return hit
  const wanted = table.roll({ name: 'others', dice: others, purpose: 'Components damaged besides the hull' })
  for (let picked = 0; picked < wanted && left.length > 0; picked++) {
    const place = table.roll({ name: 'component', dice: `1d${left.length}`, purpose: 'Which component', isQuiet: true })
    hit.push(...left.splice(place - 1, 1))
  }
  return hit
}

function damageParts(ship: Ship, { damageType: type }: GroupHazardRow, outcome: GroupOutcome, table: Table): string {
  const before = hpLost(ship)
  const parts = partsHit(ship, outcome, table)
  for (const part of parts) {
    const amount = table.roll({
      name: 'damage',
      dice: outcome.damage!,
      purpose: `Damage to ${ship.name}'s ${part.name}`,
    })
    dealDamage(ship, part, { amount: Math.max(0, amount), type }, table)
  }
  return lossWords(hpLost(ship) - before, parts.length)
}

function cheer(ship: Ship, { gain, days }: GroupOutcome, table: Table): string {
  const lasts = Math.max(
    1,
    table.roll({ name: 'days', dice: days!, purpose: `Days of higher quality aboard ${ship.name}` }),
  )
  addCrewEffect(ship, { name: 'Elation', quality: gain!, lasts })
  return `quality rises by ${gain} for ${counted(lasts, 'day')}`
}

function loseShare(ship: Ship, percent: number): string {
  return `${counted(takeHands(ship, Math.floor((ship.crew.hands * percent) / 100)), 'sailor is', 'sailors are')} lost`
}

function mutiny(ship: Ship, { rules }: Table): string | false {
  if (ship.crew.hands === 0 || !isOn(rules, 'mutiny')) return false
  ship.crew.isMutinous = true
  return 'the crew mutinies'
}

export function endGroupHazard(ship: Ship, kind: GroupKind): void {
  if (ship.hazards.some((one) => one.kind === kind)) ship.hazards = ship.hazards.filter((one) => one.kind !== kind)
}

/** Applies one result. A hazard that has not ended stays on the ship. */
export function sufferGroupResult(ship: Ship, hazard: GroupHazard, result: GroupResult, table: Table): GroupDay {
  const row = table.rules.groupHazards.kinds[hazard.kind]
  const outcome = row.results[result]
  const { gain, damage, loss, lostPercent, distancePercent = 100, course } = outcome
  const effects = [
    gain && cheer(ship, outcome, table),
    damage && damageParts(ship, row, outcome, table),
    loss && loseQuality(ship, loss, table),
    lostPercent && loseShare(ship, lostPercent),
    outcome.mutiny && mutiny(ship, table),
    distancePercent < 100 && distanceWords(distancePercent),
  ].filter((effect) => typeof effect === 'string')
  const point =
    course &&
    COMPASS[
      table.roll({ name: 'direction', dice: `1d${COMPASS.length}`, purpose: 'Her direction, clockwise from north' }) - 1
    ]!
  if (point) effects.push(`she goes off course to the ${COMPASS_WORDS[point].toLowerCase()}`)

  const goesOn = isWrecked(ship) ? undefined : outcome.goesOn
  endGroupHazard(ship, hazard.kind)
  if (goesOn) ship.hazards = [...ship.hazards, { ...hazard }]
  const toll = `${capitalised(spelledOut(result))}${effects.length > 0 ? `: ${listed(effects)}` : ''}.`
  return {
    headway: distancePercent / 100,
    heading: point ? degreesOf(point) : null,
    goesOn,
    text: isWrecked(ship)
      ? toll + wreckWords(ship)
      : `${toll} ${goesOn ? 'It is not over.' : endingWords(row, outcome)}`.trim(),
  }
}
