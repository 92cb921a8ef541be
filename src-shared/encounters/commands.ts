import { collisionCommands } from './collisions/commands'

export const encounterCommands = { ...collisionCommands }
