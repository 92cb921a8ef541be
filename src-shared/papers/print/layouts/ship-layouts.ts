import type { Campaign } from '../../../records/campaign'
import type { Ship } from '../../../records/ships'
import { NO_PARTICULARS, particularsOf } from '../../stat-block/particulars'
import { inTurn, type Layout, type Piece } from '../print-job'
import type { PrintRequest } from '../request'
import { shipPaper } from '../secrets'
import { isWithheld, printedBlock, printTitle, shipsToPrint } from '../ships'

type ShipForm = 'card' | 'poker' | 'sheet' | 'stat-block'

export function shipPiece(form: ShipForm, campaign: Campaign, one: Ship, request: PrintRequest): Piece {
  if (form !== 'sheet') {
    const content = shipPaper(campaign, one, request, ({ state }, ship) => printedBlock(state, ship, request))
    return { form, title: one.name, content }
  }
  const content = shipPaper(campaign, one, request, (source, ship) => ({
    block: printedBlock(source.state, ship, request),
    particulars: isWithheld(source.state, ship, request) ? NO_PARTICULARS : particularsOf(source, ship),
  }))
  return { form, title: one.name, content }
}

function ofShips(form: ShipForm): Pick<Layout, 'showsShips' | 'takesSecrets' | 'compose'> {
  return {
    showsShips: true,
    takesSecrets: true,
    compose(campaign, request) {
      const ships = shipsToPrint(campaign.state, request)
      const pieces = inTurn(ships.map((ship) => () => shipPiece(form, campaign, ship, request)))
      return { title: printTitle(campaign.state, ships), pieces }
    },
  }
}

export const cardLayout: Layout = {
  label: 'Ship cards',
  hint: 'Half a page each, with damage boxes and room to write',
  cards: { stock: 'half', backs: 'none' },
  ...ofShips('card'),
}

export const poker: Layout = {
  label: 'Poker cards',
  hint: '63 by 88 mm with backs, for groups of enemy ships',
  cards: { stock: 'poker', backs: 'long-edge' },
  ...ofShips('poker'),
}

export const sheetLayout: Layout = {
  label: 'Ship sheet',
  hint: 'A full page, with officers, cargo, owners and room to write',
  ...ofShips('sheet'),
}

export const statBlocks: Layout = {
  label: 'Stat blocks',
  hint: 'As in the fifth-edition rulebooks, in two columns',
  ...ofShips('stat-block'),
}
