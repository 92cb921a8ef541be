import { attempt } from '@shared/basics/refusal'
import { playersOverview } from '@shared/campaign/overview-players'
import { playersOverviewText } from '@shared/campaign/overview-text'
import { sinceInParts } from '@shared/papers/news/since-game-night'
import { playersDigest } from '@shared/papers/players/history'
import { playersView } from '@shared/papers/players/view'
import { compose } from '@shared/papers/print/compose'
import { LAYOUT_NAMES, LAYOUTS } from '@shared/papers/print/layouts'
import { PrintRequest } from '@shared/papers/print/request'
import { openCampaign, savedForm } from '@shared/records/campaign'

/** Every secret text gets this, so that a leak is easy to see. */
export const TELLTALE = 'Qzx'

const other = (text) => `${TELLTALE} ${text}`

// What is secret is worked out here from the stored facts, and not by the code under test.
function isShipKnown({ fleets }, { revealed, fleetId }) {
  return revealed ?? !['enemy', 'neutral'].includes(fleets[fleetId]?.side)
}

function secretIds(state) {
  const ships = Object.values(state.ships).filter((ship) => !isShipKnown(state, ship))
  const others = Object.values({ ...state.owners, ...state.people, ...state.ports }).filter((one) => !one.revealed)
  return new Set([...ships, ...others].map(({ id }) => id))
}

/** Her name, notes and fleet stay if she may have been seen, and so does whatever puts her out of a fight. */
function changeShip(ship, isSeen) {
  if (!isSeen) Object.assign(ship, { name: other(ship.name), notes: other(ship.notes) })
  ship.design = { ...ship.design, name: other(ship.design.name), price: (ship.design.price ?? 0) + 7 }
  for (const part of ship.design.components) Object.assign(part, { name: other(part.name), ac: (part.ac ?? 0) + 1 })
  for (const score of ['hands', 'quality', 'morale', 'passengers']) ship.crew[score] += 1
  for (const lot of ship.stores) Object.assign(lot, { name: other(lot.name), quantity: lot.quantity + 1 })
  for (const fitting of ship.fittings) fitting.name = other(fitting.name)
  for (const holding of ship.holdings) holding.shares += 1
  for (const deed of ship.title) deed.text = other(deed.text)
  ship.prisoners += 1
  ship.value = 777
}

function changeEncounter(encounter) {
  for (const key of ['name', 'notes', 'partyIntent', 'otherIntent']) encounter[key] = other(encounter[key])
  encounter.outcome = encounter.outcome.map(other)
  for (const one of Object.values(encounter.combatants)) {
    Object.assign(one, { notes: other(one.notes), yieldsAt: (one.yieldsAt + 1) % 100, marines: one.marines + 1 })
    one.conditions = [{ name: TELLTALE, rounds: 2, isNew: false }]
    one.marinesLost += 1
    const [{ body }, isOurs] = [one, ['party', 'ally'].includes(one.side)]
    if (body.kind === 'stranger') {
      body.chest += 1
      body.ship.secret = other(body.ship.secret)
      if (!(body.ship.revealed ?? isOurs)) changeShip(body.ship, true)
    } else if (!isOurs && body.kind !== 'ship' && body.kind !== 'barrel') body.ac = (body.ac ?? 0) + 1
  }
}

function changeVoyage(voyage, isSecret, knownNames) {
  const isLearnt = (name) => knownNames.some((known) => known.toLowerCase() === name.toLowerCase())
  voyage.name = other(voyage.name)
  voyage.navigatorDc = 29
  for (const leg of voyage.route) {
    Object.assign(leg, { pin: { note: TELLTALE, encounterId: null }, lostDc: 29 })
    if (leg.hazard) leg.hazard.name = other(leg.hazard.name)
    if (leg.name && !isLearnt(leg.name)) leg.name = other(leg.name)
  }
  for (const plan of Object.values(voyage.prepared)) plan.pin = { note: TELLTALE, encounterId: null }
  for (const day of Object.values(voyage.sailed)) {
    day.pins.push({ note: TELLTALE, encounterId: null })
    for (const line of day.lines)
      if (isSecret(line, line.shipId) || (line.secret && !isLearnt(line.secret.name))) line.text = other(line.text)
  }
}

/** A copy of the campaign in which every secret value is another. Nothing is replayed. */
export function withSecretsChanged(campaign) {
  // By way of JSON, since ships of one design share it.
  const saved = JSON.parse(JSON.stringify({ ...savedForm(campaign), pictures: {} }))
  const { state, ledger, log } = saved
  const secret = secretIds(state)
  const isSecret = ({ isForGm, mentions = [] }, ...ids) => isForGm || [...mentions, ...ids].some((id) => secret.has(id))
  const combatants = Object.values(state.encounters).flatMap((encounter) => Object.values(encounter.combatants))
  const seen = new Set(combatants.map(({ body }) => body.shipId))
  const shownShips = Object.values(state.ships).filter(({ id }) => !secret.has(id) || seen.has(id))
  const openChests = new Set(shownShips.flatMap(({ id, chestId }) => (secret.has(id) ? [] : [chestId ?? id])))
  const isClosed = (id) => id === null || (secret.has(id) && !openChests.has(id))

  for (const ship of Object.values(state.ships)) {
    ship.secret = other(ship.secret)
    ship.decks ??= { rooms: [], moves: [], pictures: [] }
    if (!ship.decks.rooms.some(({ id }) => id === 'main-captain'))
      ship.decks.rooms.push({ id: 'main-captain', name: null, note: '' })
    for (const room of ship.decks.rooms)
      Object.assign(room, { note: other(room.note) }, secret.has(ship.id) && { name: TELLTALE })
    if (secret.has(ship.id)) changeShip(ship, seen.has(ship.id))
    for (const deed of ship.title) if (isSecret(deed)) deed.text = other(deed.text)
    for (const effect of ship.crew.effects) if (effect.isSecret) effect.name = other(effect.name)
  }
  for (const fleet of Object.values(state.fleets))
    if (fleet.side !== 'party' && !shownShips.some(({ fleetId }) => fleetId === fleet.id))
      fleet.name = other(fleet.name)
  for (const one of Object.values({ ...state.owners, ...state.people, ...state.ports }))
    if (secret.has(one.id)) one.name = other(one.name)
  for (const person of Object.values(state.people)) if (secret.has(person.id)) person.level = (person.level % 20) + 1
  for (const port of Object.values(state.ports)) port.notes = other(port.notes)
  for (const note of Object.values(state.notes)) if (!note.told) note.text = other(note.text)
  for (const one of Object.values({ ...state.designs, ...state.hazards, ...state.seaEvents, ...state.creatures }))
    one.name = other(one.name)
  for (const encounter of Object.values(state.encounters)) changeEncounter(encounter)
  for (const voyage of Object.values(state.voyages)) changeVoyage(voyage, isSecret, state.knownNames)
  for (const due of Object.values({ ...state.promises, ...state.loans, ...state.recurring })) {
    if (isSecret(due, due.from, due.to)) due.memo = other(due.memo)
    if (![due.from, due.to].every((id) => id === null || secret.has(id))) continue
    due.outsider = other(due.outsider)
    for (const key of ['owed', 'principal', 'amount']) if (key in due) due[key] += 1
  }
  for (const [id, snapshot] of state.gameNights.flatMap(({ ships }) => Object.entries(ships))) {
    const isHidden = secret.has(id) || snapshot.isSecret
    if (isHidden) snapshot.name = other(snapshot.name)
    for (const fact of [...snapshot.facts, ...(snapshot.playersFacts ?? [])])
      if (isHidden || isSecret({}, ...fact.slice(2))) fact[1] = other(fact[1])
  }
  for (const entry of ledger) {
    // In a secret ship's chest, what was booked for a known ship is her own.
    const ends = [entry.from, entry.to].filter((id) => !(entry.shipId && openChests.has(id)))
    if (isSecret(entry, entry.shipId, ...ends)) entry.memo = other(entry.memo)
    if (isClosed(entry.from) && isClosed(entry.to)) entry.amount += 1
  }
  for (const line of log) {
    line.details = [...line.details.map(other), TELLTALE]
    if (isSecret(line)) line.summary = other(line.summary)
    const { digest, news = [] } = line.papers ?? {}
    for (const item of [...news, ...(digest?.events ?? []), ...(digest?.sums ?? [])])
      if (isSecret(item)) Object.assign(item, { text: other(item.text), ship: item.ship && other(item.ship) })
  }
  state.dice = state.dice.map((word) => word ^ 1)
  state.nextId += 10
  return openCampaign({ ...saved, id: other(saved.id), revision: saved.revision + 10, pictures: campaign.pictures })
}

/** What the print worker is given, which is all that can reach a PDF or a PNG. A refusal is for the GM's eyes. */
function playersPrint(campaign, request) {
  const job = attempt(() => {
    const { title, pieces } = compose(campaign, PrintRequest.parse({ ...request, players: true }))
    return { title, pieces: [...pieces] }
  })
  return job.ok ? job.value : 'refused'
}

/** The first few and the last few, so that a long campaign stays quick. */
const someOf = (choices) => (choices.length > 6 ? [...choices.slice(0, 3), ...choices.slice(-3)] : choices)

/** Everything that is made for the players, as text, by the name of the output. */
export function playersOutputs(campaign) {
  const view = playersView(campaign)
  const outputs = {
    view: { ...view, balances: [...view.balances] },
    'show --json': playersOverview(view),
    show: playersOverviewText(view),
    since: sinceInParts(campaign)?.players ?? null,
    digests: campaign.log.flatMap(({ id, papers }) =>
      papers?.digest ? playersDigest(campaign.state, papers.digest, id) : [],
    ),
  }
  for (const layout of LAYOUT_NAMES) {
    outputs[layout] = playersPrint(campaign, { layout })
    for (const { id } of someOf(LAYOUTS[layout].subject?.choices(campaign) ?? []))
      outputs[`${layout} of ${id}`] = playersPrint(campaign, { layout, of: id })
  }
  return Object.fromEntries(Object.entries(outputs).map(([name, output]) => [name, JSON.stringify(output)]))
}
