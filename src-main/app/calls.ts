import { backupCalls } from './backup-calls'
import { campaignCalls } from './campaign-calls'
import type { CallContext } from './call-context'
import { interchangeCalls } from './interchange-calls'
import { ledgerCalls } from './ledger-calls'
import { pictureCalls } from './picture-calls'
import { printCalls } from './print-calls'
import { recentCalls } from './recent-calls'

/** Each of these registers one subject's calls with `context.handle`. None is loaded before the first screen shows. */
const SUBJECTS = [campaignCalls, recentCalls, backupCalls, pictureCalls, printCalls, interchangeCalls, ledgerCalls]

export function registerCalls(context: CallContext): void {
  for (const register of SUBJECTS) register(context)
}
