import type { Campaign } from '../../campaign/campaign'
import type { Ship } from '../../ships/schema'
import type { Layout, Piece } from '../job'
import type { PrintRequest } from '../request'
import { printedBlock, printTitle, shipsToPrint } from '../ships'

type ShipForm = 'card'

export function shipPiece(form: ShipForm, { state }: Campaign, ship: Ship, request: PrintRequest): Piece {
  return { form, title: ship.name, content: printedBlock(state, ship, request) }
}

function ofShips(form: ShipForm): Pick<Layout, 'showsShips' | 'compose'> {
  return {
    showsShips: true,
    compose(campaign, request) {
      const ships = shipsToPrint(campaign.state, request)
      // One at a time, so that the caller can spread a great fleet over several turns of its event loop.
      function* pieces(): Generator<Piece> {
        for (const ship of ships) yield shipPiece(form, campaign, ship, request)
      }
      return { title: printTitle(campaign.state, ships), pieces: pieces() }
    },
  }
}

export const card: Layout = {
  label: 'Ship cards',
  hint: 'Half a page each, with tracks and blanks for pencil',
  cards: { stock: 'half', backs: 'none' },
  ...ofShips('card'),
}
