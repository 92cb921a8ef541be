import type { Desk } from './desk'
import { interchangeCalls } from './interchange-calls'
import { printCalls } from './print-calls'

/** Each of these registers one subject's calls with `desk.handle`. */
export const SUBJECTS: ((desk: Desk) => void)[] = [printCalls, interchangeCalls]
