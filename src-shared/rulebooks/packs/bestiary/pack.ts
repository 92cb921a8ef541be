import type { BuiltInPack } from '../built-in'
import { creatures } from './difficulty'

export const bestiary = {
  id: 'bestiary',
  title: 'Sea bestiary',
  credit: 'Wizards of the Coast, System Reference Document 5.2.1, CC BY 4.0',
  brings: 'Creatures and people that a sea campaign meets',
  procedures: [],
  tables: { creatures },
} satisfies BuiltInPack
