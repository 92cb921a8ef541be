import { expect } from 'vitest'
import { printCampaign } from '@main/print/print-campaign'
import { PrintRequest } from '@shared/papers/print/request'
import { faultsOnPaper, FRAMES, readPdf } from './pdf'
import { Game } from './table'

export const SHIP_LAYOUTS = ['card', 'poker', 'sheet', 'stat-block']

const FRAMES_OF = { card: 'halves', poker: 'poker', officers: 'poker', 'stat-block': 'columns', deed: 'deed' }

export const bytesOf = async (game, options = {}) =>
  Buffer.from((await printCampaign(game.campaign, PrintRequest.parse(options))).pdf)

/** Prints, reads the PDF back, and fails if anything on it is too small, overlaps or leaves its frame. */
export async function printed(game, options = {}, frames = FRAMES[FRAMES_OF[options.layout ?? 'card'] ?? 'page']) {
  const result = await printCampaign(game.campaign, PrintRequest.parse(options))
  const read = await readPdf(result.pdf)
  expect(faultsOnPaper(read, frames)).toEqual([])
  return { ...result, ...read }
}

export const imported = (design) => new Game().run('ships.import', { designs: [{ name: 'Gull', ...design }] })
export const times = (text, wanted) => text.split(wanted).length - 1
export const squeezed = (text) => text.replace(/\s/g, '')

export function armed(count) {
  const attack = { toHit: 6, range: 600, longRange: 2400, damage: '8d10', damageType: 'bludgeoning' }
  const cannon = Array.from({ length: count }, (_, n) => ({
    id: `c${n}`,
    kind: 'weapon',
    name: 'Cannon',
    ac: 19,
    hp: 75,
    attack,
  }))
  return imported({ components: [{ id: 'hull', kind: 'hull', name: 'Hull', ac: 17, hp: 5000 }, ...cannon] })
}

/** "Boat 1", "Boat 2" and so on. */
export function boats(count) {
  const game = new Game()
  for (let n = 1; n <= count; n++) game.run('ship.add', { name: `Boat ${n}`, design: 'Rowboat' })
  return game
}
