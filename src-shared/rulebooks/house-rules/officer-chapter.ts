import * as z from 'zod'
import { dcSetting, dice, fraction, whole, type Chapter } from './setting'

export const OFFICER_CHAPTER: Chapter = {
  title: 'Officer actions',
  groups: [
    { title: 'Dice by level', path: 'officers', settings: { 'diceLevels.*': whole('Level for dice', 1, 20) } },
    {
      path: 'officers.actions.*',
      settings: {
        'check.dc': dcSetting(),
        'restores.dice.*': dice('HP restored'),
        range: whole('Range in feet'),
        hullPercent: whole('Usable at or below this % of hull HP', 0, 100),
        wakesWith: whole('HP gained'),
        speedFactor: fraction('Multiplies velocity by', 1, 10),
        missPercent: whole('% of damage on a miss', 0, 100),
        backAfterShortRest: { label: 'Recharges after a short rest', kind: 'switch', values: z.boolean() },
      },
    },
  ],
}
