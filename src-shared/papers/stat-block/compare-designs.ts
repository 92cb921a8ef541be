import { average, readDice } from '../../basics/dice/dice'
import { formatMoney, sum } from '../../basics/money/money'
import { feet, tons } from '../../basics/text/measures'
import { counted, figure, listed, tallied } from '../../basics/text/words'
import type { Component, Design } from '../../records/designs'
import { sizeOf } from '../../ships/designs/designs'
import { hullOf } from '../../ships/ship/parts'
import { NO_FIGURE } from './vitals'

interface Measure {
  label: string
  of(design: Design): number | null
  words?(value: number): string
  why?(design: Design): string
  /** Which end is better, where one is. */
  best?: 'most' | 'least'
}

const hull = (design: Design): Component => hullOf({ design, fittings: [] })
const rollsOf = ({ components }: Design): string[] => components.flatMap(({ attack }) => attack?.damage ?? [])

function topSpeed({ components }: Design): number | null {
  const speeds = components.flatMap(({ movement }) => (movement?.speed == null ? [] : [movement.speed]))
  return speeds.length > 0 ? Math.max(...speeds) : null
}

const MEASURES: Measure[] = [
  { label: 'Price', of: ({ price }) => price, words: formatMoney, best: 'least' },
  { label: 'Length', of: ({ length }) => length, words: feet },
  { label: 'Beam', of: ({ beam }) => beam, words: feet },
  { label: 'Hull AC', of: (design) => hull(design).ac, best: 'most' },
  { label: 'Hull HP', of: (design) => hull(design).hp, best: 'most' },
  { label: 'Threshold', of: (design) => hull(design).threshold, best: 'most' },
  { label: 'Speed', of: topSpeed, words: feet, best: 'most' },
  {
    label: 'Distance in a day',
    of: ({ mph, hoursPerDay }) => mph && mph * hoursPerDay,
    words: (miles) => counted(miles, 'mile'),
    why: ({ mph, hoursPerDay }) => (mph ? `${figure(mph)} mph for ${counted(hoursPerDay, 'hour')}` : ''),
    best: 'most',
  },
  { label: 'Crew needed', of: ({ crew }) => crew, best: 'least' },
  { label: 'Passengers', of: ({ passengers }) => passengers, best: 'most' },
  { label: 'Cargo', of: ({ cargoTons }) => cargoTons, words: tons, best: 'most' },
  {
    label: 'Damage if all hit',
    of: (design) => sum(rollsOf(design).map((roll) => average(readDice(roll)))),
    why: (design) => (rollsOf(design).length > 0 ? `The average of ${listed(tallied(rollsOf(design)))}` : ''),
    best: 'most',
  },
  { label: 'Strength', of: ({ abilities }) => abilities.str, best: 'most' },
  { label: 'Dexterity', of: ({ abilities }) => abilities.dex, best: 'most' },
  { label: 'Constitution', of: ({ abilities }) => abilities.con, best: 'most' },
]

function armsWords(design: Design): string {
  const names = design.components.flatMap(({ kind, name }) => (kind === 'weapon' || kind === 'ram' ? [name] : []))
  return tallied(names).join(', ') || 'Unarmed'
}

export interface ComparedRow {
  label: string
  cells: { text: string; why: string; isBest: boolean }[]
}

/** Designs side by side, a row for each figure, with the best in each marked unless they are all alike. */
export function compareDesigns(designs: readonly Design[]): ComparedRow[] {
  const inWords = (label: string, words: (design: Design) => string): ComparedRow => ({
    label,
    cells: designs.map((design) => ({ text: words(design), why: '', isBest: false })),
  })
  const measured = MEASURES.map(({ label, of, words = figure, why, best }) => {
    const values = designs.map(of)
    const given = values.filter((value) => value !== null)
    const top = best && new Set(given).size > 1 ? Math[best === 'most' ? 'max' : 'min'](...given) : undefined
    return {
      label,
      cells: values.map((value, place) => ({
        text: value === null ? NO_FIGURE : words(value),
        why: why?.(designs[place]!) ?? '',
        isBest: value === top,
      })),
    }
  })
  return [inWords('Size', (design) => sizeOf(design) ?? NO_FIGURE), ...measured, inWords('Weapons', armsWords)]
}
