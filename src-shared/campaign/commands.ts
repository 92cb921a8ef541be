import type * as z from 'zod'
import { correctionCommands } from './corrections/commands'
import { crewCommands } from '../ships/crew/commands'
import { designCommands } from '../ships/designs/commands'
import { encounterCommands } from '../fights/encounters/commands'
import { fleetCommands } from '../ships/fleets/commands'
import { hazardCommands } from '../sea/hazards/commands'
import { houseRuleCommands } from '../engine/house-rule-commands'
import { ledgerCommands } from '../ships/ledger/commands'
import { logCommands } from './log/commands'
import { managedCommands } from '../company/managed/commands'
import { modificationCommands } from '../shipyard/modifications/commands'
import { ownershipCommands } from '../company/ownership/commands'
import { portCommands } from '../ships/ports/commands'
import { repairCommands } from '../shipyard/repairs/commands'
import { sceneCommands } from '../sea/scenes/commands'
import { shipCommands } from '../ships/ship/commands'
import { cargoCommands } from '../ships/cargo/commands'
import { timeCommands } from './days/commands'
import { voyageCommands } from '../sea/voyages/commands'
import { weaponCommands } from '../ships/weapons/commands'
import type { Answers } from '../engine/answers'
import { renameCampaign } from './rename-campaign'
import { importShips } from '../papers/interchange/import-ships'
import { rollShips } from '../shipyard/rolled-ships/roll-ships'

/** Every way to change a campaign. Each subject lists its own. */
export const COMMANDS = {
  'campaign.rename': renameCampaign,
  ...fleetCommands,
  ...portCommands,
  ...designCommands,
  ...shipCommands,
  'ships.import': importShips,
  'ships.roll': rollShips,
  ...modificationCommands,
  ...repairCommands,
  ...crewCommands,
  ...managedCommands,
  ...ledgerCommands,
  ...ownershipCommands,
  ...correctionCommands,
  ...weaponCommands,
  ...encounterCommands,
  ...cargoCommands,
  ...timeCommands,
  ...hazardCommands,
  ...sceneCommands,
  ...voyageCommands,
  ...logCommands,
  ...houseRuleCommands,
}

type Commands = typeof COMMANDS

export type CommandOf<Type extends keyof Commands> = { type: Type } & z.input<Commands[Type]['fields']> & Answers

/** A command as a screen or a script writes it. */
export type Command = { [Type in keyof Commands]: CommandOf<Type> }[keyof Commands]
