import { described } from '../engine/rule'
import type * as z from 'zod'
import { managedCommands } from '../company/managed/commands'
import { ownershipCommands } from '../company/ownership/commands'
import type { Answers } from '../engine/answers'
import { houseRuleCommands } from '../engine/house-rule-commands'
import { creatureCommands } from '../fights/creatures/commands'
import { encounterCommands } from '../fights/encounters/commands'
import { importShips } from '../papers/interchange/import-ships'
import { hazardCommands } from '../sea/hazards/commands'
import { sceneCommands } from '../sea/scenes/commands'
import { voyageCommands } from '../sea/voyages/commands'
import { cargoCommands } from '../ships/cargo/commands'
import { crewCommands } from '../ships/crew/commands'
import { designCommands } from '../ships/designs/commands'
import { fleetCommands } from '../ships/fleets/commands'
import { ledgerCommands } from '../ships/ledger/commands'
import { portCommands } from '../ships/ports/commands'
import { shipCommands } from '../ships/ship/commands'
import { weaponCommands } from '../ships/weapons/commands'
import { modificationCommands } from '../shipyard/modifications/commands'
import { repairCommands } from '../shipyard/repairs/commands'
import { rollShips } from '../shipyard/rolled-ships/roll-ships'
import { correctionCommands } from './corrections/commands'
import { timeCommands } from './days/commands'
import { logCommands } from './log/commands'
import { renameCampaign } from './rename-campaign'

/** Every way to change a campaign. Each subject lists its own. */
export const COMMANDS = {
  'campaign.rename': described('Renames the campaign.', renameCampaign),
  ...fleetCommands,
  ...portCommands,
  ...designCommands,
  ...shipCommands,
  'ships.import': importShips,
  'ships.roll': described(
    'Adds random ships at no charge, each with a name, crew, weapons, cargo and chest.',
    rollShips,
  ),
  ...modificationCommands,
  ...repairCommands,
  ...crewCommands,
  ...managedCommands,
  ...ledgerCommands,
  ...ownershipCommands,
  ...correctionCommands,
  ...weaponCommands,
  ...encounterCommands,
  ...creatureCommands,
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
