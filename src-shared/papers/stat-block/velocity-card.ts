import { feet } from '../../basics/text/measures'
import { shipOf, type Fight } from '../../fights/encounters/fight'
import { isBraked, turnsAllowed } from '../../fights/helm/limits'
import { Combatant } from '../../records/encounters'
import { Ship } from '../../records/ships'
import type { StatBlock, Vital } from './model'

/** The sentences of a stat block that hold only in the component style. */
const COMPONENT_RULE = /[^.]*(90°|this part takes the damage)[^.]*\./

function steeringWords({ rules }: Fight, ship: Ship): string {
  const { freeTurn, halvingTurn } = rules.encounters.velocity
  const turns = turnsAllowed(ship)
  const braking = isBraked(ship) ? ' She may halve her speed in one round.' : ''
  return `${turns === 1 ? 'One turn' : `${turns} turns`}: free up to ${freeTurn}°, or at half velocity up to ${halvingTurn}°.${braking}`
}

function rammingWords({ rules }: Fight): string {
  const { dice, ownPercent } = rules.encounters.ramming.withRam
  return `She rams for velocity × ${dice}, and takes ${ownPercent}% of it.`
}

/** A stat block speaks of the component style. This one has her velocity for her initiative, and turns and rams by it. */
export function inVelocityStyle(fight: Fight, one: Combatant, block: StatBlock): StatBlock {
  const ship = shipOf(fight, one)!
  const velocity: Vital = {
    // This key leaves room under it to pencil in a new value.
    key: 'pace',
    label: 'Velocity',
    value: block.parts[0]!.isVeiled ? '?' : feet(one.velocity),
    note: `initiative ${fight.rules.encounters.velocity.initiative}`,
    why: '',
    isLow: false,
  }
  return {
    ...block,
    vitals: [...block.vitals.filter(({ key }) => key !== 'initiative'), velocity],
    parts: block.parts.map((part) => {
      const words = part.kind === 'ram' ? rammingWords(fight) : steeringWords(fight, ship)
      return { ...part, text: part.text.replace(COMPONENT_RULE, ` ${words}`).trim() }
    }),
  }
}
