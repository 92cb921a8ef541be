import type { Calendar } from './calendar'

type Month = Calendar['months'][number]

const month = (name: string, days = 30): Month => ({ name, days, leapDays: 0, festival: false })
const festival = (name: string): Month => ({ name, days: 1, leapDays: 0, festival: true })

export const HARPTOS: Calendar = {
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
  skipsCenturies: false,
  start: { year: 1492, month: 1, day: 1 },
}

export const GREGORIAN: Calendar = {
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
  start: { year: 1715, month: 1, day: 1 },
}

export const KNOWN_CALENDARS = { harptos: HARPTOS, gregorian: GREGORIAN }
