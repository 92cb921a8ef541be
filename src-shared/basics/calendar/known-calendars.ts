import { ordinal, type Calendar, type CalendarDate, type Month, type Year } from './calendar'

const month = (name: string, days = 30): Month => ({ name, days, leapDays: 0, festival: false })
const festival = (name: string, days = 1): Month => ({ name, days, leapDays: 0, festival: true })
const monthsOf = (days: number, ...names: string[]): Month[] => names.map((name) => month(name, days))

/** No leap years, era, week or moons. */
export const PLAIN_YEAR: Omit<Year, 'name' | 'months'> = {
  leapEvery: null,
  skipsCenturies: false,
  firstLeapYear: null,
  era: '',
  weekdays: [],
  firstWeekday: 0,
  weekRule: 'unbroken',
  moons: [],
}

/** Each moon is given with a date on which it is new. */
function known(
  given: Pick<Year, 'name' | 'months'> & Partial<Year>,
  firstYear: number,
  ...moons: [name: string, cycle: number, newOn: CalendarDate][]
): Calendar {
  const year = { ...PLAIN_YEAR, ...given }
  return {
    ...year,
    moons: moons.map(([name, cycle, newOn]) => ({ name, cycle, shift: ordinal(year, newOn) })),
    start: { year: firstYear, month: 1, day: 1 },
  }
}

export const HARPTOS = known(
  {
    name: 'Harptos',
    months: [
      month('Hammer'),
      festival('Midwinter'),
      month('Alturiak'),
      month('Ches'),
      month('Tarsakh'),
      festival('Greengrass'),
      month('Mirtul'),
      month('Kythorn'),
      month('Flamerule'),
      festival('Midsummer'),
      { ...festival('Shieldmeet'), days: 0, leapDays: 1 },
      month('Eleasis'),
      month('Eleint'),
      festival('Highharvestide'),
      month('Marpenoth'),
      month('Uktar'),
      festival('Feast of the Moon'),
      month('Nightal'),
    ],
    leapEvery: 4,
  },
  1492,
  ['Selûne', 30.4375, { year: 1372, month: 1, day: 16 }],
)

export const GREGORIAN = known(
  {
    name: 'Gregorian',
    months: [
      month('January', 31),
      { ...month('February', 28), leapDays: 1 },
      month('March', 31),
      month('April'),
      month('May', 31),
      month('June'),
      month('July', 31),
      month('August', 31),
      month('September'),
      month('October', 31),
      month('November'),
      month('December', 31),
    ],
    leapEvery: 4,
    skipsCenturies: true,
    weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  },
  1715,
  ['The Moon', 29.530589, { year: 2000, month: 1, day: 6 }],
)

const GREYHAWK = known(
  {
    name: 'Greyhawk',
    months: [
      festival('Needfest', 7),
      ...monthsOf(28, 'Fireseek', 'Readying', 'Coldeven'),
      festival('Growfest', 7),
      ...monthsOf(28, 'Planting', 'Flocktime', 'Wealsun'),
      festival('Richfest', 7),
      ...monthsOf(28, 'Reaping', 'Goodmonth', 'Harvester'),
      festival('Brewfest', 7),
      ...monthsOf(28, 'Patchwall', "Ready'reat", 'Sunsebb'),
    ],
    era: 'CY',
    weekdays: ['Starday', 'Sunday', 'Moonday', 'Godsday', 'Waterday', 'Earthday', 'Freeday'],
  },
  591,
  // Both moons are full on 4 Richfest.
  ['Luna', 28, { year: 591, month: 1, day: 4 }],
  ['Celene', 91, { year: 591, month: 3, day: 15 }],
)

const EBERRON = known(
  {
    name: 'Eberron',
    months: [
      ...monthsOf(28, 'Zarantyr', 'Olarune', 'Therendor', 'Eyre', 'Dravago', 'Nymm'),
      ...monthsOf(28, 'Lharvion', 'Barrakas', 'Rhaan', 'Sypheros', 'Aryth', 'Vult'),
    ],
    era: 'YK',
    weekdays: ['Sul', 'Mol', 'Zol', 'Wir', 'Zor', 'Far', 'Sar'],
  },
  998,
)

const EXANDRIA = known(
  {
    name: 'Exandria',
    months: [
      month('Horisal', 29),
      month('Misuthar'),
      month('Dualahei'),
      month('Thunsheer', 31),
      month('Unndilar', 28),
      month('Brussendar', 31),
      month('Sydenstar', 32),
      month('Fessuran', 29),
      month("Quen'pillar", 27),
      month('Cuersaar', 29),
      month('Duscar', 32),
    ],
    era: 'PD',
    weekdays: ['Miresen', 'Grissen', 'Whelsen', 'Conthsen', 'Folsen', 'Yulisen', "Da'leysen"],
    firstWeekday: 2,
  },
  812,
  ['Catha', 33, { year: 810, month: 2, day: 9 }],
  ['Ruidus', 328, { year: 810, month: 3, day: 22 }],
)

const GOLARION = known(
  {
    name: 'Golarion',
    months: [
      month('Abadius', 31),
      { ...month('Calistril', 28), leapDays: 1 },
      month('Pharast', 31),
      month('Gozran'),
      month('Desnus', 31),
      month('Sarenith'),
      month('Erastus', 31),
      month('Arodus', 31),
      month('Rova'),
      month('Lamashan', 31),
      month('Neth'),
      month('Kuthona', 31),
    ],
    leapEvery: 8,
    era: 'AR',
    weekdays: ['Moonday', 'Toilday', 'Wealday', 'Oathday', 'Fireday', 'Starday', 'Sunday'],
    firstWeekday: 1,
  },
  4710,
  ['Somal', 29.5, { year: 4708, month: 2, day: 8 }],
)

export const KNOWN_CALENDARS = {
  harptos: HARPTOS,
  greyhawk: GREYHAWK,
  eberron: EBERRON,
  exandria: EXANDRIA,
  golarion: GOLARION,
  gregorian: GREGORIAN,
}

export type KnownCalendar = keyof typeof KNOWN_CALENDARS
