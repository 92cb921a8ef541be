import type * as z from 'zod'
import { correctionCommands } from '../corrections/commands'
import { crewCommands } from '../crew/commands'
import { designCommands } from '../designs/commands'
import { encounterCommands } from '../encounters/commands'
import { fleetCommands } from '../fleets/commands'
import { hazardCommands } from '../hazards/commands'
import { houseRuleCommands } from '../house-rules/commands'
import { ledgerCommands } from '../ledger/commands'
import { logCommands } from '../log/commands'
import { managedCommands } from '../managed/commands'
import { modificationCommands } from '../modifications/commands'
import { ownershipCommands } from '../ownership/commands'
import { portCommands } from '../ports/commands'
import { repairCommands } from '../repairs/commands'
import { sceneCommands } from '../scenes/commands'
import { shipCommands } from '../ships/commands'
import { storeCommands } from '../stores/commands'
import { timeCommands } from '../time/commands'
import { voyageCommands } from '../voyages/commands'
import { weaponCommands } from '../weapons/commands'
import type { Answers } from './answers'
import { renameCampaign } from './rename-campaign'

/** Every way to change a campaign. Each subject lists its own. */
export const COMMANDS = {
  'campaign.rename': renameCampaign,
  ...fleetCommands,
  ...portCommands,
  ...designCommands,
  ...shipCommands,
  ...modificationCommands,
  ...repairCommands,
  ...crewCommands,
  ...managedCommands,
  ...ledgerCommands,
  ...ownershipCommands,
  ...correctionCommands,
  ...weaponCommands,
  ...encounterCommands,
  ...storeCommands,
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
