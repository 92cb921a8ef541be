import type { OlderFile } from '../migrations'

interface OldState {
  gameNights?: { ships: Record<string, { facts: string[][] }> }[]
}

/** A game night's facts are compared as text, so the old wording would show as a change to the ship. */
export function renameGameNightFacts(file: OlderFile): void {
  for (const { ships } of (file.state as OldState).gameNights ?? [])
    for (const fact of Object.values(ships).flatMap(({ facts }) => facts)) {
      if (fact[0] === 'Refits') fact[0] = 'Modifications'
      if (fact[0] === 'Crew') fact[1] = fact[1]!.replace(/^([\d,]+) of ([\d,]+)$/, '$1 (needs $2)')
    }
}
