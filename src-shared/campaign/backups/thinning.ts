import type { Backup, BackupKind } from '../../records/backups'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR
const MONTH = 30 * DAY

/** How often the window takes one while the GM works. */
export const BACKUP_EVERY_MS = 10 * MINUTE

const NEWEST_KEPT = 10

/** How long each kind is safe from thinning. */
const KEPT_FOR: Record<BackupKind, number> = {
  automatic: -Infinity,
  restore: MONTH,
  replaced: MONTH,
  named: Infinity,
  migration: Infinity,
}

/** Up to each age, the last backup of each period is kept. Each period divides the next, so none is dropped too soon. */
const TIERS = [
  { upTo: 2 * HOUR, period: BACKUP_EVERY_MS },
  { upTo: 2 * DAY, period: HOUR },
  { upTo: MONTH, period: DAY },
  { upTo: Infinity, period: MONTH },
]

/** Which of one file's backups, given newest first, have had their day. */
export function thinnedOut<Kept extends Pick<Backup, 'kind' | 'takenAt'>>(backups: Kept[], now: number): Kept[] {
  const filled = new Set<string>()
  return backups
    .filter(({ kind, takenAt }) => now - takenAt >= KEPT_FOR[kind])
    .filter(({ takenAt }, place) => {
      const { period } = TIERS.find(({ upTo }) => now - takenAt < upTo)!
      const slot = `${period} ${Math.floor(takenAt / period)}`
      const isSpare = filled.has(slot) && place >= NEWEST_KEPT
      filled.add(slot)
      return isSpare
    })
}
