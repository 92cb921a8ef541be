import type { Patch } from 'immer'
import { refuse } from '../basics/refusal'
import type { Picture, PictureStore } from './pictures'
import type { State } from './state'

/** Where the window finds the open campaign's pictures. */
export const PICTURES_URL = 'harbormaster://app/pictures/'

export const pictureUrl = ({ sha256 }: Picture): string => PICTURES_URL + sha256

/** The hashes of the pictures that are named anywhere in a value. */
export function picturesIn(value: unknown, found = new Set<string>()): Set<string> {
  if (value === null || typeof value !== 'object') return found
  if ('sha256' in value && typeof value.sha256 === 'string' && 'width' in value) return found.add(value.sha256)
  for (const part of Object.values(value)) picturesIn(part, found)
  return found
}

export function pickPictures(store: PictureStore, hashes: Iterable<string>): PictureStore {
  const missing = (): never => refuse('That picture is not in this campaign. Add it again.')
  return Object.fromEntries([...hashes].map((hash) => [hash, store[hash] ?? missing()]))
}

/** The pictures that a change starts to use. A file holds only those in use, so these must be journalled with it. */
export function picturesGained(before: State, after: State, patches: Patch[]): string[] {
  if (!patches.some(({ path, value }) => path.at(-1) === 'sha256' || picturesIn(value).size > 0)) return []
  const had = picturesIn(before)
  return [...picturesIn(after)].filter((hash) => !had.has(hash))
}
