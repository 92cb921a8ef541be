import { feet } from '../../basics/text/measures'
import type { Fight } from './fight'
import { turningDc } from './surroundings'

interface Reminder {
  lead: string
  text: string
}

function velocityWords(fight: Fight): Reminder[] {
  const { velocity, ramming, boarding } = fight.rules.encounters
  const { initiative, gain, startPercent, haltsFrom, keepPercent, freeTurn, halvingTurn, swing } = velocity
  const dc = turningDc(fight)
  const risk =
    dc === null ? '' : ` In rough seas a turn needs a DC ${dc} pilot check. On a failure she swings ${swing}°.`
  return [
    { lead: 'Initiative.', text: `Ships act on initiative ${initiative}.` },
    {
      lead: 'Moving.',
      text: `Velocity is how far a ship moved last round. She may move ${gain} × that, or ${startPercent}% of her speed if that is more, but never more than her speed. Above ${feet(haltsFrom)} she must move ${keepPercent}% of it. A turn of ${freeTurn}° is free, one of ${halvingTurn}° halves her velocity, and more stops her.${risk}`,
    },
    {
      lead: 'Ramming and boarding.',
      text: `Ramming deals velocity × ${ramming.bare.dice}, and ${ramming.bare.ownPercent}% of that to the attacker. With a ram it is ${ramming.withRam.dice} and ${ramming.withRam.ownPercent}%. Boarding is a DC ${boarding.dc} pilot check, contested if the target evades.`,
    },
  ]
}

function componentWords({ rules }: Fight): Reminder[] {
  const { component, crash } = rules.encounters
  return [
    { lead: 'Moving.', text: `A ship moves by one component, with one turn of up to ${component.turnDegrees}°.` },
    {
      lead: 'Crashing.',
      text: `She stops, and makes a DC ${crash.dc} Constitution save. What she hit makes a Dexterity save (DC ${crash.struckDc} + her Strength modifier) for half damage.`,
    },
  ]
}

/** A printed summary of the style's rules, with the house rules applied. */
export function styleWords(fight: Fight): Reminder[] {
  return fight.encounter.style === 'velocity' ? velocityWords(fight) : componentWords(fight)
}
