import type { StatPart } from '../stat-block/model'
import type { DrawnDrive, ShipShape } from './kinds/kind'

/** A part as the drawing sees it. One that only her kind implies has no id, and takes no harm. */
export interface DrawnFitting {
  id?: string
  name: string
  /** The share of its HP that is gone, in tenths. Only a part with none left has 1. */
  harm: number
}

export type Fittings = Record<DrawnDrive | 'hull' | 'helm' | 'ram' | 'weapons', DrawnFitting[]>

export const IMPLIED: DrawnFitting = { name: '', harm: 0 }

function fitting({ id, kindName, hp, maxHp }: StatPart): DrawnFitting {
  const tenths = hp === null || !maxHp ? 0 : Math.ceil((10 * Math.max(0, maxHp - hp)) / maxHp)
  return { id, name: kindName, harm: hp === 0 ? 1 : Math.min(9, tenths) / 10 }
}

export function fittingsOf(parts: StatPart[], kind: ShipShape): Fittings {
  const ofKind = (wanted: StatPart['kind']): DrawnFitting[] =>
    parts.filter((part) => part.kind === wanted && !part.sharesHull).map(fitting)
  const movers = parts.filter((part) => part.kind === 'movement')
  const driveOf = ({ means }: StatPart): DrawnDrive => (means === null || means === 'other' ? kind.drives[0] : means)
  const drive = (wanted: DrawnDrive): DrawnFitting[] => {
    if (movers.length === 0) return kind.drives.includes(wanted) ? [IMPLIED] : []
    return movers.filter((part) => driveOf(part) === wanted).map(fitting)
  }
  return {
    hull: ofKind('hull'),
    helm: ofKind('control'),
    ram: ofKind('ram'),
    weapons: ofKind('weapon'),
    sails: drive('sails'),
    oars: drive('oars'),
    engine: drive('engine'),
    wheels: drive('wheels'),
  }
}

export function worst(fittings: DrawnFitting[]): DrawnFitting {
  return fittings.reduce((found, next) => (next.harm > found.harm ? next : found), fittings[0] ?? IMPLIED)
}

/** Where there are more parts than places, a place stands for several and shows the worst off. */
export function capped(fittings: DrawnFitting[], places: number): DrawnFitting[] {
  return fittings.slice(0, places).map((_, place) => worst(fittings.filter((_, index) => index % places === place)))
}

/** Deals the things drawn, such as sails or oars, among the parts that they show. */
export function dealt<Thing>(things: Thing[], fittings: DrawnFitting[]): [DrawnFitting, Thing[]][] {
  return capped(fittings, things.length).map((part, place, all) => [
    part,
    things.filter((_, index) => index % all.length === place),
  ])
}
