import { building } from '../../repairs'
import { scenes } from '../../voyages'
import type { BuiltInPack } from '../built-in'
import { items } from './items'
import { modifications } from './modifications'

export const tairos = {
  id: 'tairos',
  title: 'Far Side of Tairos',
  credit: "The Far Side of Tairos campaign's house rules",
  brings: 'Dockyards, shipwrights and their materials, four modifications, morale, wages and crew scenes',
  procedures: [
    'morale',
    'upkeep',
    'trained-pilots',
    'optional-rules',
    'dockyards',
    'shipwrights',
    'short-cuts',
    'crew-scenes',
  ],
  items,
  modifications,
  tables: { building, scenes },
} satisfies BuiltInPack
