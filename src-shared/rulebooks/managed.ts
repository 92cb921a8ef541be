import { gp } from '../basics/money/money'

export const managed = {
  recruiting: { days: 7, price: gp(100), dice: '4d6' },
  daysInMonth: 28,
  /** In gold pieces. Each die is a roll of its own, as any that shows a 1 brings a complication. */
  profit: { rolls: 5, dice: '1d20', troubleAt: 1 },
  complicationDie: '1d6',
  months: { pressed: '1d4', ban: '1d6' },
  loss: { rolls: 5, dice: '1d20' },
}
