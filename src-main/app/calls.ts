import type { Desk } from './desk'

/** Each of these registers one subject's calls with `desk.handle`. */
export const SUBJECTS: ((desk: Desk) => void)[] = []
