import { plain } from '../../basics/lookup'
import { naming, say, storedMentions, type Words } from '../../basics/text/say'
import { counted, figure, listed } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import type { Voyage, VoyageLine } from '../../records/voyages'
import { voyageOf, voyagesOf } from '../../sea/voyages/voyages'
import { isKnown } from '../../ships/ship/reveal'
import { nameOf, shipOf, type Fight, type Play } from '../encounters/fight'
import { isOurs, vesselsMet } from '../encounters/standing'
import { lossesOf } from './reckoning'

/** The day of a voyage that the encounter is pinned to; or else today, if she is on one. */
function dayOfBattle({ state, encounter }: Fight, ship: Ship): { voyage: Voyage; number: string } | null {
  for (const voyage of voyagesOf(state, ship)) {
    const [number] = Object.entries(voyage.sailed).findLast(([, { pins }]) =>
      pins.some(({ encounterId }) => encounterId === encounter.id),
    ) ?? [undefined]
    if (number) return { voyage, number }
  }
  const voyage = voyageOf(state, ship)
  return voyage?.sailed[voyage.days] ? { voyage, number: String(voyage.days) } : null
}

/** The players read this, so it leaves out the encounter's name, whoever stayed hidden, and the name of a secret ship. */
function othersWords(fight: Fight, one: Combatant): Words {
  const others = vesselsMet(fight).filter(
    (other) => other.hidden === null && (isOurs(other) !== isOurs(one) || other.captorId !== null),
  )
  const told = others.filter((other) => other.body.kind !== 'ship' || isKnown(fight.state, shipOf(fight, other)!))
  const untold = others.length - told.length
  const names = told.map((other) => nameOf(fight, other))
  if (untold > 0) names.push(untold === 1 ? 'an unknown ship' : counted(untold, 'unknown ship'))
  const ships = told.map((other) => (other.body.kind === 'ship' ? shipOf(fight, other) : null))
  return naming(listed(names) || 'an unseen enemy', ships)
}

function battleLine(fight: Fight, one: Combatant, ship: Ship): VoyageLine {
  const { hp, hands, shots } = lossesOf(one, ship)
  const lost = [...(hp > 0 ? [`${figure(hp)} HP`] : []), ...(hands > 0 ? [counted(hands, 'sailor')] : [])]
  const isBattle = fight.encounter.stage === 'fight' || lost.length + shots > 0
  const text = isBattle
    ? say`She fights a battle with ${othersWords(fight, one)}, and ${lost.length > 0 ? `loses ${listed(lost)}` : 'takes no damage'}.`
    : say`She meets ${othersWords(fight, one)}, and there is no fight.`
  const tone = lost.length > 0 ? 'harm' : 'caution'
  return { shipId: ship.id, text: String(text), tone, encounterId: fight.encounter.id, ...storedMentions(text) }
}

/** Tells of the encounter in the log of each ship's voyage. If it was resumed, this replaces the earlier line. */
export function writeInShipsLogs(play: Play): void {
  for (const one of vesselsMet(play)) {
    const ship = one.body.kind === 'ship' && one.captorId === null ? shipOf(play, one) : null
    const when = ship && dayOfBattle(play, ship)
    if (!when) continue
    const day = play.state.voyages[when.voyage.id]!.sailed[when.number]!
    const others = plain(day.lines).filter((line) => line.encounterId !== play.encounter.id || line.shipId !== ship.id)
    day.lines = [...others, battleLine(play, one, ship)]
  }
}
