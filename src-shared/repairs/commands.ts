import { repair } from './repair'

export const repairCommands = { repair }
