import { attempt, refuse } from '../../basics/refusal'
import { isSame } from '../../basics/same'
import type { Campaign } from '../../records/campaign'
import type { Ship } from '../../records/ships'
import { isKnown, isPartyShip } from '../../ships/ship/reveal'
import { playersView } from '../players/view'
import type { HandoutSection } from './handout'
import type { PrintRequest } from './request'

type Marked<Content> = Content & { hasSecrets?: boolean }

export function refuseSecret(what: string): never {
  return refuse(`The players have not been shown ${what}. Reveal it, or print the GM's copy.`)
}

/** Makes a paper, and marks it as the GM's if it says anything that the players' copy of it would not. */
export function marked<Content extends object>(
  source: Campaign,
  { players }: PrintRequest,
  make: (source: Campaign) => Content,
): Marked<Content> {
  const content = make(source)
  if (players) return content
  const theirs = attempt(() => make(playersView(source, {})))
  return { ...content, hasSecrets: !theirs.ok || !isSame(content, theirs.value) }
}

/** The papers of the party's own ships get handed round, so they come from the players' view unless secrets are asked for. */
export function sourceFor(source: Campaign, ship: Ship, { players, secrets }: PrintRequest): [Campaign, Ship] {
  if (players || secrets || !isPartyShip(source.state, ship)) return [source, ship]
  const view = playersView(source, {})
  const theirs = view.state.ships[ship.id]
  return theirs ? [view, theirs] : [source, ship]
}

/** Makes one ship's paper, marked as the GM's if it holds a secret. */
export function shipPaper<Content extends object>(
  campaign: Campaign,
  one: Ship,
  request: PrintRequest,
  make: (source: Campaign, ship: Ship) => Content,
): Marked<Content> {
  const [source, ship] = sourceFor(campaign, one, request)
  if (request.players || source !== campaign) return make(source, ship)
  if (!isKnown(source.state, ship)) return { ...make(source, ship), hasSecrets: true }
  // A ship met in passing is in no list of ships, and has only her note to keep secret.
  return marked(source, request, (from) =>
    make(from, from === source ? ship : (from.state.ships[ship.id] ?? { ...ship, secret: '' })),
  )
}

/** For the GM's own page of a pack. */
export function secretNotes(ships: readonly Ship[]): HandoutSection[] {
  const notes = ships
    .filter(({ secret }) => secret.trim() !== '')
    .map(({ name, secret }): HandoutSection => ({ kind: 'paragraph', lead: `${name}.`, text: secret.trim() }))
  return notes.length > 0 ? [{ kind: 'heading', text: 'Secret notes' }, ...notes] : []
}
