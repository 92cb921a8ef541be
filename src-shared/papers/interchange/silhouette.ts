import type { Design, Movement, Silhouette } from '../../records/designs'

const BY_NAME: [RegExp, Silhouette][] = [
  [/galleon|carrack/i, 'galleon'],
  [/galley|[bt]r?ireme|dromon/i, 'galley'],
  [/long ?ship|drakkar|karvi?\b|snek+|skeid|knarr/i, 'longship'],
  [/keel ?boat|barge|ferry/i, 'keelboat'],
  [/row ?boat|coracle|canoe|kayak|dinghy|\braft\b/i, 'rowboat'],
  [/war ?ship|man.o.{1,3}war|frigate|dreadnought/i, 'warship'],
  [/sailing ship/i, 'sailing-ship'],
  [/\bbrig(?:antine)?\b|schooner/i, 'brig'],
  [/caravel/i, 'caravel'],
  [/\bcog\b/i, 'cog'],
  [/sloop|cutter|yacht/i, 'sloop'],
]

/** The nearest of our drawings: by where she travels, then by her name, then by her build. */
export function silhouetteOf(design: Omit<Design, 'silhouette'>, medium: Movement['medium']): Silhouette {
  if (medium === 'land') return 'land-vehicle'
  if (medium === 'air') return 'airship'
  const named = BY_NAME.find(([wording]) => wording.test(design.name))
  if (named) return named[1]

  const { length, crew, size, components } = design
  const has = (means: Movement['means']): boolean => components.some((part) => part.movement?.means === means)
  const isSmall = length === null ? size !== null && size !== 'Gargantuan' && (crew ?? 0) <= 2 : length <= 20
  const weapons = components.filter((part) => part.kind === 'weapon').length
  if (isSmall && !has('sails')) return 'rowboat'
  if (has('oars')) return (crew ?? 0) < 10 ? 'keelboat' : weapons > 0 ? 'galley' : 'longship'
  if (isSmall || (crew !== null && crew < 10)) return 'sloop'
  return weapons >= 4 ? 'warship' : 'sailing-ship'
}
