import type { Silhouette } from '../../../records/designs'
import type { ComponentShipRow } from '../../designs'

export const saltmarshShips: Partial<Record<Silhouette, ComponentShipRow>> = {}
