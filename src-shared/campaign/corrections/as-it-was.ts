import { produce } from 'immer'
import { match, plain } from '../../basics/lookup'
import type { Edit, Trace } from '../../records/corrections'
import type { Fitting } from '../../records/modifications'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { refitDamage } from '../../ships/ship/damage'
import { partsOf } from '../../ships/ship/parts'
import { accountHolders } from '../../ships/ship/ships'
import { inverted } from './diff'
import { shipsEdited } from './mend'
import { merge } from './merge'
import type { Mistake, Sent } from './mistake'
import { valueAt } from './shapes'
import { isDeed, placeInTitle } from './title'

/** The day on which it was done. An amendment keeps the day of what it replaced. */
export function dayOf({ trace, entries, line }: Mistake): number {
  return trace.day ?? entries[0]?.day ?? line.day
}

/** A mistake's edits as they stand today: a job that it started may be a finished modification by now. */
export function editsToday(state: State, { edits = [] }: Trace): Edit[] {
  return edits.map((edit) => {
    const [kind, shipId = '', field, id = ''] = edit.at
    const isStart = kind === 'ships' && field === 'builds' && edit.at.length === 4 && edit.was === undefined
    const at = ['ships', shipId, 'fittings', id]
    const fitting = isStart && valueAt(state, at)
    return fitting ? { at, became: fitting } : edit
  })
}

/** The command as it was sent. Work that has been finished since is finished in its amendment too. */
export function commandToday(state: State, { command, trace }: Mistake): Sent {
  const isFinished = editsToday(state, trace).some((edit, place) => edit !== trace.edits![place])
  return isFinished ? { ...command!, later: false } : command!
}

/** A repair is amended on the damage of its day, less any that another repair has dealt with since. */
function damageToRepair(now: Ship, edits: Edit[], trace: Trace, isOfOnePart: boolean): Ship['damage'] {
  const mended = Object.fromEntries(
    edits
      .filter(({ at }) => at[1] === now.id && at[2] === 'damage')
      .map(({ at, was = 0, became = 0 }) => [at[3]!, Number(was) - Number(became)]),
  )
  const then = trace.damage ?? (isOfOnePart ? { ...now.damage, ...mended } : mended)
  const left = Object.entries(then).map(([id, hp]) => [id, Math.min(hp, (now.damage[id] ?? 0) + (mended[id] ?? 0))])
  return Object.fromEntries(left.filter(([, hp]) => Number(hp) > 0))
}

/** Her owners were those of the deed before. Any who are owners still keep their odd coppers and their exemption. */
function restoreOwners(ship: Ship, place: number): void {
  const today = plain(ship.holdings)
  ship.holdings = (ship.title[place - 1]?.shares ?? today).map(({ ownerId, shares }) => ({
    ...{ oddCoppers: 0, isExempt: false },
    ...today.find((holding) => holding.ownerId === ownerId),
    ...{ ownerId, shares },
  }))
}

/** A weapon that she had not bought yet had no damage and no modifications. */
function dropLaterWork(ship: Ship): void {
  const parts = new Set(partsOf(ship).map(({ id }) => id))
  const fits = ({ weaponId }: Fitting): boolean => weaponId === null || parts.has(weaponId)
  if (!ship.fittings.every(fits)) ship.fittings = plain(ship.fittings).filter(fits)
  ship.builds = plain(ship.builds).filter(({ fitting }) => fits(fitting))
  refitDamage(ship)
}

/**
 * The state in which to do a command again: today's, but with all that the mistake changed as it was before, and with
 * the day, the port and the owners of that time. It is never stored.
 */
export function asItWas(now: State, mistake: Mistake, command: Sent): State {
  const { trace } = mistake
  const edits = editsToday(now, trace)
  return produce(now, (state) => {
    // An entry has a date of its own, which may be given as "3 days ago".
    if (command.type !== 'ledger.add') state.day = dayOf(mistake)
    merge(state, inverted(edits), !trace.isRelative)
    const named = [command.ship, command.type === 'store.move' ? command.to : undefined]
    const ships = named.flatMap((name) => state.ships[match(accountHolders(state), String(name ?? ''))?.id ?? ''] ?? [])
    const [ship] = ships
    for (const one of ships) one.portId = trace.portId ?? ship!.portId
    if (ship && command.type === 'repair' && ship.id === mistake.command?.ship)
      ship.damage = damageToRepair(now.ships[ship.id]!, edits, trace, Boolean(command.component))
    if (ship && edits.some(isDeed)) restoreOwners(ship, placeInTitle(now.ships[ship.id]!, edits, state.day))
    for (const one of [...ships, ...shipsEdited(state, edits)]) dropLaterWork(one)
  })
}
