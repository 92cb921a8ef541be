import { clipped } from '../../../basics/text/words'
import { isLoose, wordsOf, type Loose } from '../loose'
import { fieldAt, systemOf } from './fields'

/** Games with other rules, by the id of their Foundry system. Some have fields that look like the fifth edition's. */
const OTHER_GAMES = new Map([
  ['pf2e', 'Pathfinder 2e'],
  ['pf1', 'Pathfinder 1e'],
  ['sfrpg', 'Starfinder'],
  ['sf2e', 'Starfinder 2e'],
  ['d35e', 'D&D 3.5'],
  ['dnd4e', 'D&D 4e'],
  ['swade', 'Savage Worlds'],
  ['wfrp4e', 'Warhammer Fantasy Roleplay'],
  ['starwarsffg', 'Star Wars FFG'],
  ['coc7', 'Call of Cthulhu'],
  ['shadowrun5e', 'Shadowrun'],
  ['pirateborg', 'Pirate Borg'],
])

/** The fifth edition, and games that are built on it. */
const FIFTH_EDITION = /^(?:(?:dnd|sw|me|a|n)5e.*|black-flag)$/

/** An old file has no `_stats`, but may name the pack that it came from, or the folder of its picture. */
function hintsOf(actor: Loose): string[] {
  const pack = /^Compendium\.([\w-]+)\./.exec(wordsOf(fieldAt(actor, 'flags.core.sourceId')))
  const folder = /^\/?systems\/([\w-]+)\//.exec(wordsOf(actor.img))
  return [pack, folder].flatMap((found) => found?.[1]!.toLowerCase() ?? [])
}

/** A game that we don't know is taken for the fifth edition if its actors are laid out as the fifth edition's are. */
function hasFifthEditionFields(actor: Loose): boolean {
  return ['abilities.str', 'attributes.hp', 'traits.di'].every((path) => isLoose(fieldAt(systemOf(actor), path)))
}

/** "Pathfinder 2e (pf2e)" for an actor of another game. Null for the fifth edition, or if the actor doesn't say. */
export function otherGameOf(actor: Loose): string | null {
  const stated = wordsOf(fieldAt(actor, '_stats.systemId') ?? fieldAt(actor, 'flags.exportSource.system'))
  const id = stated.toLowerCase() || hintsOf(actor).find((hint) => OTHER_GAMES.has(hint) || FIFTH_EDITION.test(hint))
  if (!id || FIFTH_EDITION.test(id)) return null
  if (OTHER_GAMES.has(id)) return `${OTHER_GAMES.get(id)} (${id})`
  return hasFifthEditionFields(actor) ? null : `the game system "${clipped(stated, 60)}"`
}
