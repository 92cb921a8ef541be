import { isSame } from '../../basics/same'
import type { Component, Design } from '../../records/designs'
import type { Finding } from './found'
import { numbersOfDesign, numbersOfPart } from './held-numbers'
import { subjectOf } from './original'
import { keyOf } from './told-numbers'

// Each table gives the stat that a finding is about, by the words of its label.

const OF_THE_SHIP: [RegExp, (design: Design) => unknown][] = [
  [/^name/i, ({ name }) => name],
  [/^(?:crew$|creature capacity)/i, ({ crew }) => crew],
  [/^passengers/i, ({ passengers }) => passengers],
  [/^cargo/i, ({ cargoTons }) => cargoTons],
  [/^pace/i, ({ mph }) => mph],
  [/^hours/i, ({ hoursPerDay }) => hoursPerDay],
  [/^price/i, ({ price }) => price],
  [/^size/i, ({ size }) => size],
  [/^(?:dimensions|length|beam)/i, ({ length, beam }) => [length, beam]],
  [/^draft/i, ({ draft }) => draft],
  [/^(?:ability|(?:str|dex|con|int|wis|cha)\b)/i, ({ abilities }) => abilities],
  [/^speed/i, ({ components }) => components.flatMap(({ movement }) => movement?.speed ?? [])],
]

const OF_A_PART: [RegExp, (part: Component) => unknown][] = [
  [/^ac$/i, ({ ac }) => ac],
  [/^hp$/i, ({ hp }) => hp],
  [/threshold/i, ({ threshold }) => threshold],
  [/loss/i, ({ movement }) => movement?.loss],
  [/speed/i, ({ movement }) => movement],
  [/to hit/i, ({ attack }) => attack?.toHit],
  [/range/i, ({ attack }) => [attack?.range, attack?.longRange, attack?.minimumRange]],
  [/damage|attack/i, ({ attack }) => [attack?.damage, attack?.damageType]],
  [/crew/i, ({ attack }) => attack?.crew],
  [/actions/i, ({ attack }) => attack?.actions],
  [/^$/, ({ name }) => name],
]

function timesHeld(design: Design, key: string): number {
  const held = [...numbersOfDesign(design), ...design.components.flatMap((part) => numbersOfPart(part, true))]
  return held.filter(([value]) => value != null && keyOf(value) === key).length
}

function isCorrected(finding: Finding, read: Design, edited: Design): boolean {
  const { part, stat } = subjectOf(finding, read)
  const ids = new Set(read.components.filter(({ name }) => name === part).map(({ id }) => id))
  const partsIn = ({ components }: Design): Component[] => components.filter(({ id }) => ids.has(id))
  const differs = (valueIn: (design: Design) => unknown): boolean => !isSame(valueIn(read), valueIn(edited))
  if (part && partsIn(edited).length === 0) return true
  if (finding.unread)
    return finding.unread.length > 0 && finding.unread.every((key) => timesHeld(edited, key) > timesHeld(read, key))
  if (!part) return OF_THE_SHIP.some(([label, valueIn]) => label.test(stat) && differs(valueIn))
  if (stat === 'count')
    return differs(({ components }) => components.filter(({ name }) => name.startsWith(part)).length)
  const valueIn = OF_A_PART.find(([label]) => label.test(stat))?.[1]
  return valueIn !== undefined && differs((design) => partsIn(design).map(valueIn))
}

/** The findings that the GM's edits in the review have not answered. */
export function uncorrected(findings: readonly Finding[], read: Design, edited: Design): Finding[] {
  return findings.filter((finding) => !isCorrected(finding, read, edited))
}
