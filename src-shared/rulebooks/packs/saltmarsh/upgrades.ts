import type { Pack } from '../../../records/packs'

export const upgrades: Pack['modifications'] = {}
