import { checkChange } from '@shared/campaign/integrity'
import { perform } from '@shared/campaign/script'
import { fightOf, findCombatant, nameOf, shipOf } from '@shared/fights/encounters/fight'
import { rangeBetween } from '@shared/fights/encounters/ranges'
import { healthOf } from '@shared/fights/encounters/standing'
import { tagsOf } from '@shared/fights/encounters/tags'
import { limitsOf } from '@shared/fights/helm/limits'
import { figuresOf } from '@shared/ships/ship/figures'
import { Game } from '../support/table'

/** A game with one encounter. Every change is checked as the window's would be before it is saved. */
export class Battle extends Game {
  run(type, fields = {}) {
    const change = perform(this.campaign, { type, ...fields })
    checkChange(this.state, change)
    return this
  }

  get encounter() {
    return Object.values(this.state.encounters)[0]
  }

  get fight() {
    return fightOf(this.state, this.encounter)
  }

  get turn() {
    return nameOf(this.fight, this.encounter.combatants[this.encounter.turnId])
  }

  get working() {
    return this.lastLine.details.join('\n')
  }

  who(name = 'Gull') {
    return findCombatant(this.fight, name)
  }

  health(name = 'Foe') {
    return healthOf(this.fight, this.who(name)).hp
  }

  hers(name = 'Foe') {
    return shipOf(this.fight, this.who(name))
  }

  partHp(part, name = 'Foe') {
    return figuresOf(this.hers(name), this.rules).parts.find((one) => one.name === part).hp
  }

  range(a = 'Gull', b = 'Foe') {
    return rangeBetween(this.fight, this.who(a), this.who(b))
  }

  limits(turn = 0, name = 'Gull') {
    const { least, most } = limitsOf(this.fight, this.who(name), turn)
    return [least, most]
  }

  tags(name = 'Gull') {
    return tagsOf(this.fight, this.who(name)).map(({ label }) => label)
  }

  set(who, fields) {
    return this.run('encounter.set', { who, ...fields })
  }

  start(totals = { Gull: 20, Foe: 0 }) {
    return this.run('fight.initiative', { totals })
  }

  nextRound() {
    return this.run('fight.round')
  }
}

/** The Gull heads north, with a stranger stopped to starboard of her. */
export function duel({ design = 'Brig', ship = {}, guns = [], stores = {}, setting = {}, gull = {}, foe = {} } = {}) {
  const game = new Battle().run('ship.add', { name: 'Gull', design, ...ship })
  for (const [weapon, facing = 'starboard'] of guns) game.gull('weapon.buy', { weapon, facing, free: true })
  for (const [item, quantity] of Object.entries(stores)) game.gull('store.buy', { item, quantity, free: true })
  return game
    .run('encounter.add', { name: 'Duel', ...setting })
    .run('encounter.ship', { ship: 'Gull', heading: 'N', ...gull })
    .run('encounter.stranger', {
      name: 'Foe',
      design: 'Galleon',
      heading: 'N',
      velocity: 0,
      distance: 100,
      bearing: 'E',
      yieldsAt: 0,
      ...foe,
    })
}
