import { milesMade } from '@shared/sea/voyages/route'
import { phaseOf } from '@shared/sea/voyages/voyages'
import { Game } from '../support/table'

const ROLES = ['captain', 'first-mate', 'bosun', 'quartermaster', 'surgeon', 'cook']

/** Stock officers and a new crew add 28 between them, so this is the total that these dice make. */
export function hazardTotal(total) {
  const each = Math.min(20, Math.floor((total - 29) / 6))
  return { ...Object.fromEntries(ROLES.map((role) => [role, [each]])), crew: [total - 28 - 6 * each] }
}

export const STORM = { wind: 'strong', rain: 'heavy', toward: 'N' }

/** The Gull at Saltwick, with a voyage east to Port Ember. */
class Passage extends Game {
  get voyage() {
    return Object.values(this.state.voyages).at(-1)
  }

  get phase() {
    return phaseOf(this.state, this.voyage)
  }

  get miles() {
    return milesMade(this.voyage)
  }

  get today() {
    return this.voyage.sailed[this.voyage.days]
  }

  get remarks() {
    return this.today.lines.map(({ text }) => text).join(' ')
  }

  /** The next day, in a light wind and with no event unless told. */
  day(plan = {}, rolls = {}) {
    return this.gull('voyage.day', { weather: {}, event: 'none', ...plan }).gull('voyage.sail', { rolls })
  }

  /** From now on there are no storms, calms, gales or events. */
  fair() {
    for (const [rule, value] of [
      ['weather.wind.lowFrom', 21],
      ['weather.wind.strongFrom', 21],
      ['seaEvents.percent', 0],
    ])
      this.run('rule.set', { rule, value })
    return this
  }
}

export function harboured(design = 'Sailing Ship', ship = {}, seed = 1) {
  return new Passage(seed)
    .run('port.add', { name: 'Saltwick' })
    .run('port.add', { name: 'Port Ember' })
    .run('ship.add', { name: 'Gull', design, port: 'Saltwick', stockOfficers: true, owners: { Ada: 1 }, ...ship })
}

export function bound(plan = {}, design = 'Sailing Ship', ship = {}, seed = 1) {
  const course = 'route' in plan ? {} : { to: 'Port Ember', miles: 600, heading: 'E' }
  return harboured(design, ship, seed).gull('voyage.plan', { ...course, ...plan })
}
