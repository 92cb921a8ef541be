import { Arrival } from '../arrivals'
import type { Notes } from '../notes'
import type { GivenParticulars } from '../particulars'
import { readMph } from '../prose/measures'
import { leadingNumber } from '../prose/numbers'
import { statedFigure } from '../prose/statements'
import type { Stats } from './draft'
import { nowAndMost } from './own-words'

/** Our own line is "42 (needs 40); 5 of 60 passengers". Earlier releases wrote "42 of 40 (5 of 60 passengers)". */
function ownCrew(value: string): Record<'crew' | 'passengers', ReturnType<typeof nowAndMost>> {
  const line = value
    .slice(0, 200)
    .replace(/ \(needs ([\d,]+)\)/, ' of $1')
    .replace(/; (.*)$/, ' ($1)')
    .replace('room for ', '')
  const [, crew = '', passengers = ''] = /^([^(]*?)(?: \((.*) passengers?\))?$/.exec(line) ?? []
  const needed = nowAndMost(crew)
  return {
    crew: needed.now === null ? { now: leadingNumber(crew), most: '' } : needed,
    passengers: nowAndMost(passengers),
  }
}

/** Her crew, hold, pace and price as the text words them, for the prose readers. */
export function givenParticulars(stats: Stats, isOurs: boolean): GivenParticulars {
  const { capacity, crew, passengers, cargo, hold, pace, fullPace, speed, price } = stats
  if (isOurs) {
    const people = ownCrew(crew?.value ?? '')
    const room = nowAndMost(hold?.value ?? '')
    const mph = (fullPace ?? pace)?.value.replace(/^—.*/, '')
    return {
      crew: people.crew.most,
      passengers: people.passengers.most,
      cargo: room.now === null ? '' : room.most.replace(/(?<=tons), .*/, ''),
      pace: mph,
      price: '',
    }
  }
  const lines = [capacity, crew].flatMap((stat) => (stat ? [`Creature capacity ${stat.value}`] : []))
  const among = (about: 'crew' | 'passengers'): string | undefined => statedFigure(lines, about)?.figure
  const hasMph =
    speed && /mph|miles? (?:per|an) hour|km|knot|\bkts?\b/i.test(speed.value) && readMph(speed.value) !== null
  return {
    crew: crew?.value ?? among('crew'),
    passengers: passengers?.value ?? among('passengers'),
    cargo: (cargo ?? hold)?.value,
    pace: pace?.value ?? (hasMph ? speed.value.replace(/^[^(]*(?:ft|feet)[^(]*\(/, '') : undefined),
    price: price?.value,
  }
}

/** Who is aboard, and how good they are, where the text says. */
export function crewOf({ crew, quality, morale }: Stats, isOurs: boolean, notes: Notes): Arrival['crew'] {
  const people = isOurs ? ownCrew(crew?.value ?? '') : undefined
  const score = (value?: string): number | undefined => (value === undefined ? undefined : parseInt(value))
  const given = {
    hands: people?.crew.now,
    passengers: people?.passengers.now,
    quality: score(quality?.value),
    morale: score(morale?.value),
  }
  const known = Object.fromEntries(Object.entries(given).filter(([, value]) => value != null && !Number.isNaN(value)))
  return notes.checked('Crew aboard', Arrival.shape.crew, known, known) ?? {}
}
