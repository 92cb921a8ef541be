import { gp } from '../basics/money/money'
import type { PortSize } from '../records/ports'

export const repairs = {
  dockyard: { pricePerHp: gp(10), hpPerHour: 5 },
  portLabour: { pricePerHour: gp(20), restore: '1d4' },
  seaLabour: { pricePerHour: gp(25), restore: '1d4', hoursPerDay: 8 },
  shipwright: {
    baseDc: 10,
    dcPerQuarter: 2,
    hours: 8,
    checksPerDay: 1,
    restore: '1d10',
    patch: '1d4',
    materialsPerHp: 1,
    /** Tairos by the letter: a success that the material cannot cover is only a patch. */
    isPatchWhenShort: false,
  },
  bosun: { dc: 15, restore: '1d6' },
  spell: { restore: '1d4', minutes: 10 },
}

export const building = { hoursPerCheck: 8, wastedOnFailure: 1 }

export const labourHoursOf: Record<PortSize, number> = { outpost: 8, town: 24, city: 48, 'great-port': 96 }
