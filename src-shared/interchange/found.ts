import type { Design } from '../designs/schema'

/** A figure that the GM may want to check against the file. */
export interface Finding {
  kind: 'read' | 'missing' | 'odd'
  /** "Sails speed" */
  figure: string
  /** What we made of it. */
  outcome: string
  /** The file's own words; empty when it has none. */
  original: string
}

export interface FoundShip {
  design: Design
  findings: Finding[]
}

/** What another tool's file holds, ready for review. Nothing is in the campaign yet. */
export interface Found {
  format: string
  ships: FoundShip[]
  /** The rest of the file, as "31 vehicle upgrades". */
  left: string[]
}

export function findingsOf({ findings }: FoundShip, kind: Finding['kind']): Finding[] {
  return findings.filter((finding) => finding.kind === kind)
}
