import { perform } from '@shared/campaign/script'
import { newCampaign } from '@shared/records/campaign'
import { rulesOf } from '@shared/rulebooks/rules'
import { figuresOf } from '@shared/ships/ship/figures'

const CALLINGS = ['merchant', 'pirate', 'navy']
const NOTES =
  'She was last seen off the northern shoals, low in the water and flying no colours at all. Her master owes money in three ports.'.split(
    ' ',
  )

/** Ships of many designs, each with her own name, arms, crew, cargo, damage and notes. */
export function armada(count: number) {
  const campaign = newCampaign({ id: 'armada', name: 'Armada', seed: 5 })
  for (let made = 0; made < count; made += 25)
    perform(campaign, { type: 'ships.roll', kind: CALLINGS[made % 3], count: 25, fleet: `Squadron ${made % 8}` })
  const copy = structuredClone(campaign)
  // Dealt like cards, so that ships that follow each other come from different squadrons.
  const rolled = Object.values(copy.state.ships)
  const ships = rolled.map((_, place) => rolled[(place * 27) % rolled.length])
  for (const [place, ship] of ships.entries()) {
    const parts = figuresOf(ship, rulesOf(campaign.state)).parts.filter((_, index) => (place + index) % 3 === 0)
    ship.damage = Object.fromEntries(
      parts.map(({ id, maxHp }, index) => [id, 1 + ((place * 37 + index * 11) % (maxHp - 1))]),
    )
    ship.notes = NOTES.slice(0, place % NOTES.length).join(' ')
  }
  return { campaign: copy, ships }
}
