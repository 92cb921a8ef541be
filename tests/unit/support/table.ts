import { decide } from '@shared/campaign/decide'
import { perform } from '@shared/campaign/script'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import { newCampaign } from '@shared/records/campaign'
import { rulesOf } from '@shared/rulebooks/rules'
import { chestBalance } from '@shared/ships/ledger/accounts'
import { figuresOf } from '@shared/ships/ship/figures'
import { accountHolders, findShip } from '@shared/ships/ship/ships'

/** A small game played through the real commands. Unless told otherwise, the ship is the Gull. */
export class Game {
  campaign

  constructor(seed = 1) {
    this.campaign = newCampaign({ id: 'test', name: 'Test', seed })
  }

  get state() {
    return this.campaign.state
  }

  get rules() {
    return rulesOf(this.state)
  }

  get lastLine() {
    return this.campaign.log.at(-1)
  }

  run(type, fields = {}) {
    perform(this.campaign, { type, ...fields })
    return this
  }

  gull(type, fields = {}) {
    return this.run(type, { ship: 'Gull', ...fields })
  }

  damage(component, amount, more = {}) {
    return this.gull('ship.damage', { component, amount, ...more })
  }

  /** The message that a command is refused with; it is an error if it is not refused. */
  refusal(type, fields = {}) {
    const decision = decide(this.campaign, { type, ...fields })
    if (decision.kind !== 'refusal') throw new Error(`${type} was not refused`)
    return decision.message
  }

  ship(name = 'Gull') {
    return findShip(this.state, name)
  }

  figures(name = 'Gull') {
    return figuresOf(this.ship(name), this.rules)
  }

  part(component, name = 'Gull') {
    return this.figures(name).parts.find((part) => part.name === component)
  }

  hp(component, name = 'Gull') {
    return this.part(component, name).hp
  }

  block(name = 'Gull') {
    return statBlock(this.state, this.ship(name))
  }

  chest(name = 'Gull') {
    return chestBalance(this.campaign.balances, this.ship(name))
  }

  balance(owner) {
    return this.campaign.balances.get(accountHolders(this.state).find((holder) => holder.name === owner).id) ?? 0
  }
}

export const atSea = (design, more = {}) => new Game().run('ship.add', { name: 'Gull', design, ...more })

/** Like `atSea`, for a design of any book. The rules that a ship's file does not carry stay off. */
export const withEveryBook = (design, more = {}) =>
  new Game()
    .run('rulebook.set', { book: 'saltmarsh', on: true })
    .run('rulebook.set', { book: 'srd-2024', on: true })
    .run('procedure.set', { procedure: 'overloading', on: false })
    .run('procedure.set', { procedure: 'upgrades', on: false })
    .run('ship.add', { name: 'Gull', design, ...more })

export const inPort = (design, more = {}, port = {}) =>
  new Game()
    .run('port.add', { name: 'Saltwick', ...port })
    .run('ship.add', { name: 'Gull', design, port: 'Saltwick', ...more })

/** +6 on shipwright checks. */
export const BRIN = { name: 'Brin', level: 5, abilities: { int: 16 }, proficiencies: ["shipwright's tools"] }

export const material = (quantity) => ({ item: 'Raw Repair Material', quantity, free: true })

export const withTern = (game, design = 'Cog') => game.run('ship.add', { name: 'Tern', design, port: 'Saltwick' })
