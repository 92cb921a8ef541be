import type { PackWeapon } from '../records/packs'
import type { FromBook } from './rows'

export type WeaponRow = PackWeapon & FromBook
