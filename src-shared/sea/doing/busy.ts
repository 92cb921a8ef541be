import { active, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { quoted } from '../../basics/text/words'
import type { Encounter } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { doingOf, fightsUnderWay } from './doing'

/** A fight or a crew scene, which must end before her days can go on. */
export interface OpenPlay {
  kind: 'fight' | 'scene'
  /** The encounter's id, or that of the ship that the scene is aboard. */
  id: string
  /** What is going on, as a sentence. */
  text: string
}

const WAY_OUT = { fight: 'End the encounter first.', scene: 'End it or cancel it first.' }

function sceneAboard({ id, name, scene }: Ship): OpenPlay {
  return { kind: 'scene', id, text: `The crew scene ${quoted(scene!.name)} is still in progress aboard ${name}.` }
}

export function openPlayOf(state: State, ship: Ship): OpenPlay | null {
  const doing = doingOf(state, ship)
  if (doing.kind !== 'fight') return doing.kind === 'scene' ? sceneAboard(ship) : null
  const { id, name } = doing.encounter
  return { kind: 'fight', id, text: `${ship.name} is in the encounter ${quoted(name)}.` }
}

/** Refuses if she is in a crew scene, or in any fight but the one given. */
export function requireFree(state: State, ship: Ship, except?: Encounter): void {
  const open = openPlayOf(state, ship)
  if (open && open.id !== except?.id) refuse(`${open.text} ${WAY_OUT[open.kind]}`)
}

/** Every fight and crew scene that must end before days can pass. */
export function allOpenPlay(state: State): OpenPlay[] {
  return [
    ...fightsUnderWay(state).map(({ id, name }): OpenPlay => ({
      kind: 'fight',
      id,
      text: `The encounter ${quoted(name)} is still in progress.`,
    })),
    ...active(plain(state.ships)).flatMap((ship) => (ship.scene ? sceneAboard(ship) : [])),
  ]
}

export function requireDaysCanPass(state: State): void {
  const [open] = allOpenPlay(state)
  if (open) refuse(`${open.text} No days can pass. ${WAY_OUT[open.kind]}`)
}
