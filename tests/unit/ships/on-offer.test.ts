import { describe, expect, test } from 'vitest'
import { amendableUpkeep } from '@shared/campaign/corrections/mistake'
import { otherVoyages } from '@shared/campaign/forecast/alternatives'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { everyone, fightOf } from '@shared/fights/encounters/fight'
import { shipForScene } from '@shared/fights/encounters/standing'
import { playersOf } from '@shared/sea/scenes/players'
import { handsAboard, modifierAt } from '@shared/sea/voyages/orders'
import { shipsForScene } from '@shared/sea/voyages/scenes'
import { rolesFor } from '@shared/ships/crew/muster'
import { afloatAlongside } from '@shared/ships/ports/ports'
import { atSea, inPort } from '../support/table'

const names = (things) => things.map(({ name }) => name)
const first = (things): never => Object.values(things)[0] as never

describe('what a screen offers', () => {
  test('people can go aboard no ship that is lost', () => {
    const game = atSea('Cog').run('ship.add', { name: 'Tern', design: 'Cog' })
    expect(names(afloatAlongside(game.state, game.ship('Tern')))).toEqual(['Gull'])
    game.damage('Hull', game.hp('Hull')).gull('ship.fate', { fate: 'lost' })
    expect(afloatAlongside(game.state, game.ship('Tern'))).toEqual([])
  })

  test('a scene is open to those aboard and to every player character', () => {
    const game = atSea('Cog').run('person.add', { name: 'Ada', isPlayerCharacter: true })
    game.run('person.add', { name: 'Quill' }).gull('person.add', { name: 'Brin', isPlayerCharacter: true })
    expect(names(playersOf(game.state, game.ship()))).toEqual(['Brin', 'Ada'])
  })

  test("a person's best role comes first, and only some activities have a check", () => {
    const game = atSea('Cog').gull('person.add', { name: 'Ames', abilities: { wis: 14 }, expertise: ['medicine'] })
    expect(rolesFor(first(game.state.people))[0].role).toBe('surgeon')
    const [hand] = handsAboard(game.state, game.ship(), game.rules)
    expect((['watch', 'map'] as const).map((job) => modifierAt(job, hand, game.rules))).toEqual([2, null])
  })

  test("an entry of an advance leads to its own ship's upkeep", () => {
    const game = inPort('Cog', { owners: { Ada: 1 } })
    game.run('ship.add', { name: 'Skua', design: 'Cog', owners: { Ada: 1 } }).run('time.advance', { days: 1 })
    const charged = (entry?) => amendableUpkeep(game.campaign, game.lastLine, entry).map(({ shipId }) => shipId)
    const { id } = game.ship('Skua')
    expect(charged()).toEqual(expect.arrayContaining([game.ship().id, id]))
    expect(charged(game.campaign.ledger.find(({ from }) => from === id))).toEqual([id])
  })

  test("a day's hazard can be played as a scene once", () => {
    const game = atSea('Cog').gull('voyage.plan', { route: [{ miles: 10, heading: 'E', hazard: { name: 'Reefs' } }] })
    const offered = () => names(shipsForScene(game.state, first(game.state.voyages), game.rules))
    expect(offered()).toEqual(['Gull'])
    game.gull('voyage.day', { isScene: true })
    expect(offered()).toEqual([])
  })

  test("a forecast is weighed first against the same ship's other route", () => {
    const { state } = sampleCampaign('sample', 1)
    const voyage = Object.values(state.voyages).find(({ name }) => name === 'Through the Teeth')
    expect(names(otherVoyages(state, voyage))).toEqual(['The long way round', "The governor's mail"])
  })

  test('with a stranger chosen, a scene in a fight is for the flagship', () => {
    const game = atSea('Cog').gull('encounter.add', { name: 'A sail' })
    game.run('encounter.stranger', { name: 'Crow', design: 'Brig' })
    const fight = fightOf(game.state, first(game.state.encounters))
    expect(shipForScene(fight, everyone(fight).at(-1)).name).toBe('Gull')
  })
})
