import * as z from 'zod'
import { reference } from '../../basics/fields'
import { pick, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { capitalised, counted, figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Build, Fitting } from '../../records/modifications'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { loading } from '../../ships/cargo/load'
import { materialAboard, useMaterial } from '../../ships/cargo/materials'
import type { Roller } from '../../ships/crew/skills'
import { findModification } from '../../ships/modifications/catalogue'
import { choiceFields, fit, fittingFor, fittingName, type FittingChoices } from '../../ships/modifications/fitting'
import { requireAfloat } from '../../ships/ship/damage'
import { findPart } from '../../ships/ship/parts'
import { findShip } from '../../ships/ship/ships'
import { shipwrightCheck, shipwrightFor } from '../repairs/shipwright'
import { findWorker } from '../repairs/workers'
import { say } from '../../basics/text/say'

export function startBuild(
  ship: Ship,
  fitting: Fitting,
  terms: Pick<Build, 'worker' | 'successesNeeded' | 'dc' | 'restarts'>,
  table: Table,
): Build {
  // Weighed now, since a job that finishes as days pass cannot be refused then.
  const finished = { ...plain(ship) }
  loading(finished, table, () => (finished.fittings = [...finished.fittings, fitting]))
  ship.builds.push({ fitting, ...terms, byId: null, successes: 0, wasted: 0, owed: 0 })
  return ship.builds.at(-1)!
}

/** Returns whether that finished it. */
export function addSuccess(ship: Ship, build: Build, table: Table): boolean {
  if (++build.successes < build.successesNeeded) return false
  const fitting = plain(build.fitting)
  ship.builds = ship.builds.filter((other) => other.fitting.id !== fitting.id)
  fit(ship, fitting, table)
  return true
}

/** Takes material for the work, and counts what it cost. */
function spend(ship: Ship, build: Build, rules: Rules, units: number, purpose?: string): void {
  const cost = useMaterial(ship, rules, units, purpose)
  const { paid } = build.fitting
  if (cost > 0 && paid !== undefined) build.fitting = { ...plain(build.fitting), paid: paid + cost }
}

/** Refuses while the work waits for material. Returns how the check went, for the log. */
export function buildingCheck(
  ship: Ship,
  build: Build,
  roller: Roller,
  table: Table,
): { isFinished: boolean; words: string } {
  const { rules } = table
  const name = fittingName(ship, build.fitting)
  requireAfloat(ship)
  spend(ship, build, rules, build.owed, `to replace the wasted material, ${name} needs`)
  build.owed = 0
  const progress = (): string =>
    `${figure(build.successes)} of ${counted(build.successesNeeded, 'success', 'successes')}`
  if (shipwrightCheck(table, roller, `${name} for ${ship.name}`, build.dc)) {
    const isFinished = addSuccess(ship, build, table)
    return { isFinished, words: isFinished ? 'it is finished' : progress() }
  }
  const wasted = rules.building.wastedOnFailure
  build.wasted += wasted
  build.owed = Math.max(0, wasted - materialAboard(ship))
  spend(ship, build, rules, wasted - build.owed)
  const waiting = build.owed > 0 ? ', so the work waits for more material' : ''
  return { isFinished: false, words: `a failure, which wasted ${figure(wasted)} material${waiting}; ${progress()}` }
}

function buildInHand(
  state: State,
  ship: Ship,
  command: FittingChoices & { mod: string; another?: boolean | undefined },
  table: Table,
): Build {
  const ofCrew = ship.builds.filter(({ worker }) => worker !== 'dockyard')
  const byOwnId = ofCrew.find(({ fitting }) => fitting.id === command.mod)
  if (byOwnId) return byOwnId
  const modification = findModification(state, table.rules, command.mod)
  const weaponId = command.weapon && findPart(ship, command.weapon).id
  const begun = ofCrew.find(
    ({ fitting }) =>
      fitting.modificationId === modification.id && (!weaponId || !fitting.weaponId || fitting.weaponId === weaponId),
  )
  if (begun && !command.another) return begun

  const { materials, successes, dc } = modification.build ?? refuse(`Only a dockyard can fit ${modification.name}.`)
  const fitting = fittingFor(state, ship, modification, command)
  const paid = useMaterial(ship, table.rules, materials, `${modification.name} needs`)
  table.note(`Starting on ${modification.name} took ${figure(materials)} material.`)
  return startBuild(ship, { ...fitting, paid }, { worker: null, successesNeeded: successes, dc }, table)
}

export const buildModification = rule(
  {
    ship: reference,
    mod: reference,
    by: reference.optional().describe('The person who does the work. Left out, it is the best person aboard.'),
    ...choiceFields,
    later: z.boolean().optional().describe('Makes a check each day as days pass, instead of one now.'),
    another: z.boolean().optional().describe('Starts a second one, when one is already being built.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const named = command.by ? findWorker(state, ship, command.by) : null
    const build = buildInHand(state, ship, command, table)
    const roller = shipwrightFor(state, ship, table.rules, named)
    const work = `${fittingName(ship, build.fitting)} for ${ship.name}`
    build.byId = named?.id ?? null
    if (command.later) {
      build.worker = 'crew'
      return table.log(`${capitalised(roller.name)} will work on ${work} as days pass.`)
    }
    const { words } = buildingCheck(ship, build, roller, table)
    table.log(
      `${capitalised(roller.name)} spent ${counted(table.rules.building.hoursPerCheck, 'hour')} on ${work}: ${words}.`,
    )
  },
)

export const stopBuilding = rule(
  {
    ship: reference,
    mod: reference,
    abandon: z.boolean().optional().describe('Gives up the work. No money or material is returned.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const builds = ship.builds.flatMap((build) =>
      [build.fitting.id, build.fitting.modificationId].map((id) => ({ id, name: build.fitting.name, build })),
    )
    const { build, name } = pick(builds, command.mod, `work in progress on ${ship.name}`)
    if (command.abandon) ship.builds = ship.builds.filter((other) => other !== build)
    else if (build.worker === 'dockyard')
      refuse(`The dockyard has been paid for ${name}, and works whenever she is in port. It can only be abandoned.`)
    else build.worker = null
    table.log(say`${command.abandon ? 'Abandoned' : 'Paused'} the work on ${name} for ${ship}.`)
  },
)
