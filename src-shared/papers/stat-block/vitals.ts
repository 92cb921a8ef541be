import { abilityModifier } from '../../basics/dice/abilities'
import { counted, figure, signed } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import { moodOf } from '../../rulebooks/crew'
import { isOn, type Rules } from '../../rulebooks/rules'
import { cargoWhy } from '../../ships/cargo/load'
import { crewMorale, effectWords, passiveScore, qualityNow } from '../../ships/crew/quality'
import type { ShipFigures } from '../../ships/ship/figures'
import type { Vital } from './model'
import { saveBonus } from '../../ships/ship/abilities'

export const NO_FIGURE = '—'

/** A carried boat or a ship out of service needs no crew and does not travel. */
const isInService = ({ service }: Ship): boolean => service === 'in-service'

function fullPace({ design }: Ship, mph: number): string {
  const loss = design.paceLoss === 'with-speed' ? '; it falls in proportion to her speed' : ''
  return `${figure(mph)} mph (${counted(mph * design.hoursPerDay, 'mile')} a day)${loss}`
}

function pace(ship: Ship, { pace }: ShipFigures): Vital {
  return {
    key: 'pace',
    label: 'Pace',
    value: pace ? `${figure(pace.mph)} mph` : NO_FIGURE,
    note: pace ? `${counted(pace.milesPerDay, 'mile')} a day` : 'not given',
    ...(pace && pace.mph < pace.bestMph && { full: fullPace(ship, pace.bestMph) }),
    why: pace && pace.steps.length > 1 ? pace.steps.join(', ') : '',
    isLow: isInService(ship) && pace !== null && pace.mph < pace.bestMph,
  }
}

function crew(ship: Ship, { manning }: ShipFigures): Vital {
  const { crew, design } = ship
  const carried = crew.passengers > 0 ? `${figure(crew.passengers)} of ` : 'room for '
  return {
    key: 'crew',
    label: 'Crew',
    value:
      design.crew === null
        ? manning.aboard > 0
          ? figure(manning.aboard)
          : NO_FIGURE
        : `${figure(manning.aboard)} (needs ${figure(design.crew)})`,
    note: design.passengers === null ? '' : `${carried}${counted(design.passengers, 'passenger')}`,
    why:
      crew.berths.length > 0
        ? `${counted(crew.hands, 'sailor')} and ${counted(crew.berths.length, 'named person', 'named people')}`
        : '',
    isLow: isInService(ship) && (manning.isShortHanded || manning.isAbandoned),
  }
}

function hold(ship: Ship, { cargo }: ShipFigures): Vital {
  const used = figure(Math.ceil(cargo.used * 100 - 1e-6) / 100 + 0)
  const fullness =
    cargo.percentFull === null || cargo.usedLb === 0 ? '' : `, ${figure(Math.ceil(cargo.percentFull))}% full`
  return {
    key: 'hold',
    label: 'Hold',
    value: cargo.capacity === null ? (cargo.usedLb > 0 ? used : NO_FIGURE) : `${used} of ${figure(cargo.capacity)}`,
    note: cargo.capacity === null && cargo.usedLb === 0 ? 'not given' : `tons${fullness}`,
    why: cargoWhy(ship),
    isLow: cargo.excessLb > 0,
  }
}

function quality(ship: Ship, rules: Rules): Vital {
  const { score } = qualityNow(ship, rules)
  const { quality: lasting, effects } = ship.crew
  const passive = passiveScore(ship, rules)
  const steps = [
    ...(effects.length > 0 ? [`Base quality ${signed(lasting)}`] : []),
    ...effects.map((effect) => `${effect.name}: ${effectWords(effect)}`),
    `Passive Perception and loyalty are each ${rules.crew.passiveBase} ${signed(score)}`,
  ]
  return {
    key: 'quality',
    label: 'Quality',
    value: signed(score),
    note: `Perception ${passive}`,
    why: steps.join('. '),
    isLow: score < 0,
  }
}

function morale({ crew }: Ship): Vital {
  return {
    key: 'morale',
    label: 'Morale',
    value: signed(crew.morale),
    note: moodOf(crew.morale),
    why: '',
    isLow: crew.morale < 0,
  }
}

function initiative(ship: Ship, rules: Rules): Vital {
  const { score, edge } = qualityNow(ship, rules)
  const dexterity = abilityModifier(ship.design.abilities.dex ?? 10) + saveBonus(ship, 'dex')
  const morale = crewMorale(ship, rules)
  const why = `${signed(dexterity)} Dexterity, ${signed(score)} crew quality${morale ? `, ${signed(morale)} morale` : ''}${edge ? `, with ${edge}` : ''}`
  return {
    key: 'initiative',
    label: 'Initiative',
    value: signed(dexterity + score + morale),
    note: edge ?? (morale ? 'Dex + crew' : 'Dex + quality'),
    why,
    isLow: false,
  }
}

/** A stat and its note as one line of a stat block. */
export function vitalLine({ key, value, note }: Vital): string {
  if (note && key === 'crew') return value.endsWith(')') ? `${value}; ${note}` : `${value} (${note})`
  if (!note || value === NO_FIGURE) return value
  return key === 'hold' ? `${value} ${note}` : `${value} (${note})`
}

export function vitalsOf(ship: Ship, figures: ShipFigures, rules: Rules): Vital[] {
  const hasQuality = isOn(rules, 'quality')
  return [
    pace(ship, figures),
    crew(ship, figures),
    hold(ship, figures),
    ...(hasQuality ? [quality(ship, rules)] : []),
    ...(isOn(rules, 'morale') ? [morale(ship)] : []),
    ...(hasQuality ? [initiative(ship, rules)] : []),
  ]
}
