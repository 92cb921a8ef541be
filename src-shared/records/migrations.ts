import { refuse } from '../basics/refusal'
import { FORMAT_VERSION } from './campaign'
import { upgradeFormat1 } from './format-1/upgrade'

/** A file of an older format, which no present schema describes. */
export type OlderFile = Record<string, unknown> & { version: number }

/** Each step alters a file of the version that it is listed under, to fit the next. A released step never changes. */
export const MIGRATIONS = new Map<number, (file: OlderFile) => void>([[1, upgradeFormat1]])

export const canMigrate = (version: unknown): boolean => MIGRATIONS.has(version as number)

/** Brings a file up to the present format, in place. The caller then checks it like any other. */
export function migrate(file: OlderFile, subject: string): void {
  for (; file.version < FORMAT_VERSION; file.version++) {
    try {
      MIGRATIONS.get(file.version)!(file)
    } catch (error) {
      refuse(`${subject}: it does not fit format ${file.version} (${(error as Error).message}).`)
    }
  }
}
