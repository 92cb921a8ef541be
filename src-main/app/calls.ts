import { backupCalls } from './backup-calls'
import { campaignCalls } from './campaign-calls'
import type { Desk } from './desk'
import { interchangeCalls } from './interchange-calls'
import { ledgerCalls } from './ledger-calls'
import { pictureCalls } from './picture-calls'
import { printCalls } from './print-calls'
import { recentCalls } from './recent-calls'

/** Each of these registers one subject's calls with `desk.handle`. None is loaded before the first screen shows. */
const SUBJECTS = [campaignCalls, recentCalls, backupCalls, pictureCalls, printCalls, interchangeCalls, ledgerCalls]

export function registerCalls(desk: Desk): void {
  for (const register of SUBJECTS) register(desk)
}
