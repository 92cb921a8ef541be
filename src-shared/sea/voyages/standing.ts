import { formatDay } from '../../basics/calendar/calendar'
import { counted, figure } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import type { Rules } from '../../rulebooks/rules'
import { outlookOf, paceOn, sailorsOf } from './outlook'
import { lengthOf, milesMade, milesToGo } from './route'
import { companyOf, campaignDayOf, isOver, partingWords } from './voyages'
import { standstillWords, wayOf } from './way'
import { milesWords } from './words'

export interface VoyageFact {
  label: string
  value: string
  why: string
}

const whole = (miles: number): string => figure(Math.round(miles))

/** "3 mph for 24 hours, in 90% of the time by the navigator's course" */
function paceWhy(state: State, voyage: Voyage, rules: Rules): string {
  const sailors = sailorsOf(state, voyage)
  const [slowest] = sailors
    .map((ship) => {
      const { sailing, rowing, hours } = wayOf(ship, rules)
      const best = Math.max(sailing, rowing)
      return { ship, hours, mph: Math.min(best, voyage.mph ?? Infinity), best }
    })
    .sort((a, b) => a.mph * a.hours - b.mph * b.hours)
  if (!slowest) return ''
  const { ship, mph, best, hours } = slowest
  const why = mph < best ? ', your speed limit,' : sailors.length > 1 ? `, the pace of ${ship.name},` : ''
  const saved = voyage.percentSaved ? `, with ${voyage.percentSaved}% of the time saved by the navigator` : ''
  return `${figure(mph)} mph${why} for ${counted(hours, 'hour')}${saved}`
}

/** The main numbers of a voyage's progress. */
export function factsOf(state: State, voyage: Voyage, rules: Rules): VoyageFact[] {
  if (isOver(state, voyage))
    return [
      { label: 'Days at sea', value: figure(voyage.days), why: '' },
      { label: 'Miles sailed', value: whole(milesMade(voyage)), why: '' },
    ]
  const { arrival } = outlookOf(state, voyage, rules)
  const made = milesMade(voyage)
  return [
    {
      label: 'Miles left',
      value: whole(milesToGo(voyage)),
      why: made > 0 ? `${milesWords(lengthOf(voyage))}, minus ${whole(made)} sailed` : '',
    },
    { label: 'Miles a day', value: whole(paceOn(state, voyage, rules)), why: paceWhy(state, voyage, rules) },
    {
      label: 'Arrives',
      value: arrival === null ? 'Never' : formatDay(state.calendar, campaignDayOf(state, voyage, arrival)),
      why:
        arrival === null
          ? ''
          : `In ${counted(arrival - voyage.days, 'day')}, if she takes no damage. Days with no weather rolled count as ordinary wind`,
    },
  ]
}

export interface Sailor {
  ship: Ship
  /** Why she is no longer with it, or cannot move. */
  trouble: string | null
  /** The others are waiting for her. */
  holdsUp: boolean
}

export function rollCallOf(state: State, voyage: Voyage, rules: Rules): Sailor[] {
  const { stage, members } = voyage
  const isFleet = stage === 'sailing' && companyOf(state, voyage).length > 1
  return members.map((member) => {
    const ship = state.ships[member.shipId]!
    const parting = stage === 'sailing' || (member.left?.at && stage !== 'planned') ? partingWords(state, member) : null
    if (parting) return { ship, trouble: `She ${parting}.`, holdsUp: false }
    const trouble = stage === 'arrived' || stage === 'ended' ? null : standstillWords(ship, rules, 'She')
    return { ship, trouble, holdsUp: isFleet && trouble !== null }
  })
}
