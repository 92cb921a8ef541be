import { active } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import type { Design } from '../../records/designs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { findFleet } from '../../ships/fleets/fleets'
import { findShip, newShip } from '../../ships/ship/ships'
import { designBlock, statBlock } from '../stat-block/stat-block'
import { asModified } from './as-modified'
import type { Exported } from './export-formats'
import type { ExportRequest } from './export-request'
import { writeHomebrew } from './fivetools/write-homebrew'
import { writeActor } from './foundry/write-actor'
import { writeHomebrewery } from './homebrewery/markdown'
import { ownPack, PackCover } from './share/own-pack'
import { sharedFile, sharedRules, sharedShip } from './share/shared-file'

export interface ExportedFile {
  /** To name the file by. */
  title: string
  extension: 'json' | 'md'
  text: string
}

export interface ShipExport extends Exported, ExportedFile {
  /** One file for each ship, where the other tool reads only one at a time. */
  singly?(): ExportedFile[]
}

function json(title: string, content: unknown): ExportedFile {
  return { title, extension: 'json', text: `${JSON.stringify(content, null, 2)}\n` }
}

function chosen(state: State, { ship, fleet, designs }: ExportRequest): { ships: Ship[]; title: string } {
  if (designs) return { ships: [], title: designs.length === 1 ? designs[0]!.name : 'Designs' }
  if (ship) return { ships: [findShip(state, ship)], title: findShip(state, ship).name }
  const within = fleet ? findFleet(state, fleet) : null
  const ships = active(state.ships).filter(({ fleetId }) => !within || fleetId === within.id)
  const title = within?.name ?? state.name
  return ships.length > 0 ? { ships, title } : refuse(`${title} has no ships to export.`)
}

/** No format is given a ship's secret. `now` is in milliseconds since 1970. */
export function writeExport(state: State, request: ExportRequest, now: number): ShipExport {
  if (request.format === 'house-rules')
    return { ...json(`${state.name} house rules`, sharedFile([], sharedRules(state))), what: 'the house rules' }
  if (request.format === 'pack') {
    const pack = ownPack(state, request.cover ?? PackCover.parse({ title: `${state.name} rules` }), now)
    return { ...json(`${pack.title} (pack)`, sharedFile([], [{ kind: 'pack', pack }])), what: `the pack ${pack.title}` }
  }

  const rules = rulesOf(state)
  const { designs = [] } = request
  const { ships, title } = chosen(state, request)
  const count = ships.length + designs.length
  const what = count === 1 ? (ships[0]?.name ?? title) : counted(count, ships.length > 0 ? 'ship' : 'design')
  const asBuilt = (design: Design): Design => asModified(newShip('design', design.name, design, rules), rules)
  switch (request.format) {
    case 'share': {
      const extras = designs.map((design) => ({ kind: 'design' as const, design }))
      const file = sharedFile(
        ships.map((ship) => sharedShip(state, rules, ship)),
        extras,
      )
      return { ...json(`${title} (shared)`, file), what }
    }
    case '5etools': {
      const vehicles = [...ships.map((ship) => asModified(ship, rules)), ...designs.map(asBuilt)]
      return { ...json(`${title} (5etools)`, writeHomebrew(vehicles, title, now)), what }
    }
    case 'foundry': {
      const actors = [
        ...ships.map((ship) => ({ ...sharedShip(state, rules, ship), design: asModified(ship, rules) })),
        ...designs.map((design) => ({ design: asBuilt(design) })),
      ].map((ship) => writeActor(ship).actor)
      if (count === 1) return { ...json(`${what} (Foundry)`, actors[0]), what }
      const singly = (): ExportedFile[] => actors.map((actor) => json(`${String(actor.name)} (Foundry)`, actor))
      return { ...json(`${title} (Foundry)`, actors), what, singly }
    }
    case 'homebrewery': {
      const blocks = [
        ...ships.map((ship) => statBlock(state, ship)),
        ...designs.map((design) => designBlock(design, rules)),
      ]
      return { title, extension: 'md', text: writeHomebrewery(blocks), what }
    }
  }
}
