import { componentShips } from '../../rulebooks/packs/ships-and-sea/ships'

export const ALL_DAY = 24

const bare = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '')

/** Files seldom say how long a vessel can keep going. One with a built-in design's name and pace keeps its hours. */
export function usualHours(name: string, mph: number | null): number {
  const namesake = Object.values(componentShips).find((row) => row.mph === mph && bare(name).includes(bare(row.name)))
  return namesake?.hoursPerDay ?? ALL_DAY
}
