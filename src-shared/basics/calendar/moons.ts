import { ordinal, type Calendar, type Moon } from './calendar'
import { wrapped } from './week'

/** Each of these lasts one day, and the phase beside it lasts until the next. */
const PHASES = [
  ['new', 'waxing crescent'],
  ['first quarter', 'waxing gibbous'],
  ['full', 'waning gibbous'],
  ['last quarter', 'waning crescent'],
] as const

export type Phase = (typeof PHASES)[number][number]

/** Days since the moon was new. */
export function moonAge(calendar: Calendar, { cycle, shift }: Moon, day: number): number {
  return wrapped(ordinal(calendar, calendar.start) + day - shift, cycle)
}

export function phaseOf(calendar: Calendar, moon: Moon, day: number): Phase {
  const age = moonAge(calendar, moon, day)
  const quarter = moon.cycle / 4
  const isOn = (place: number): boolean => wrapped(age - place * quarter + 0.5, moon.cycle) < 1
  const exact = [0, 2, 1, 3].find(isOn)
  return exact === undefined ? PHASES[Math.floor(age / quarter)]![1] : PHASES[exact]![0]
}

/** The calendar with one moon moved, so that it has this age on this day. */
export function withMoonAge(calendar: Calendar, day: number, place: number, age: number): Calendar {
  const shift = ordinal(calendar, calendar.start) + day - age
  return { ...calendar, moons: calendar.moons.map((moon, at) => (at === place ? { ...moon, shift } : moon)) }
}

/** "Luna: full" for each moon. */
export function moonLines(calendar: Calendar, day: number): string[] {
  return calendar.moons.map((moon) => `${moon.name}: ${phaseOf(calendar, moon, day)}`)
}
