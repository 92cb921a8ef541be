import type { OlderFile } from '../migrations'

interface OldShip {
  fleetId?: string | null
  revealed?: boolean | null
  holdings?: { ownerId: string }[]
  crew: { berths?: { personId: string }[] }
}

interface OldFile {
  state: {
    fleets?: Record<string, { side: string }>
    ships?: Record<string, OldShip>
    owners?: Record<string, { revealed?: boolean }>
    people?: Record<string, { revealed?: boolean }>
  }
}

/** Format 1 worked out who was secret from the ships: those aboard a secret ship, and owners of only secret ships. */
export function storeSecrecy(older: OlderFile): void {
  const { fleets = {}, ships = {}, owners = {}, people = {} } = (older as unknown as OldFile).state
  const [known, secret] = [new Set<string>(), new Set<string>()]
  for (const { fleetId, revealed, holdings = [], crew } of Object.values(ships)) {
    const side = fleets[fleetId ?? '']?.side
    const theirs = (revealed ?? (side !== 'enemy' && side !== 'neutral')) ? known : secret
    for (const { ownerId } of holdings) theirs.add(ownerId)
    for (const { personId } of crew.berths ?? []) theirs.add(personId)
  }
  for (const [id, one] of Object.entries({ ...owners, ...people })) one.revealed = known.has(id) || !secret.has(id)
}
