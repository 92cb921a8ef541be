import type { Silhouette } from '../../../records/designs'
import type { DesignRow } from '../../designs'

export const ships2024: Partial<Record<Silhouette, DesignRow>> = {}
