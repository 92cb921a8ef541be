import type { OlderFile } from '../migrations'

interface OldBody {
  kind: string
  dexterity?: number
  attack?: { times?: number } | null
}

interface OldState {
  encounters?: Record<string, { combatants?: Record<string, { body: OldBody }> }>
}

/** A creature's one attack becomes the first of a list, and its Dexterity modifier becomes a score. */
export function upgradeCreatures(file: OlderFile): void {
  const { encounters = {} } = file.state as OldState
  for (const { body } of Object.values(encounters).flatMap(({ combatants = {} }) => Object.values(combatants))) {
    if (body.kind !== 'monster' && body.kind !== 'character') continue
    const { dexterity = 0, attack } = body
    delete body.dexterity
    delete body.attack
    Object.assign(body, {
      abilities: { dex: 10 + 2 * dexterity },
      attacks: attack ? [attack] : [],
      attacksPerTurn: attack?.times ?? 1,
    })
  }
}
