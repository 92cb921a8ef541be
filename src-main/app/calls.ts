import type { Desk } from './desk'
import { interchangeCalls } from './interchange-calls'
import { ledgerCalls } from './ledger-calls'
import { pictureCalls } from './picture-calls'
import { printCalls } from './print-calls'

/** Each of these registers one subject's calls with `desk.handle`. */
export const SUBJECTS: ((desk: Desk) => void)[] = [pictureCalls, printCalls, interchangeCalls, ledgerCalls]
