import type { BuiltInPack } from '../built-in'
import { tables2024 } from './numbers'
import { ships2024 } from './ships'

export const srd2024 = {
  id: 'srd-2024',
  title: 'The 2024 rules',
  credit: 'Wizards of the Coast, System Reference Document 5.2.1, CC BY 4.0',
  brings: 'Seven designs with one pool of HP each, wages, fares and repair at a berth',
  procedures: ['hireling-wages', 'fares', 'berth-repairs', 'component-fights'],
  startsOff: true,
  tag: '2024',
  tables: { ships2024, ...tables2024 },
} satisfies BuiltInPack
